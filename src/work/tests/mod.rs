mod corpus;
mod links;
mod properties;
mod stored;
mod tab;
