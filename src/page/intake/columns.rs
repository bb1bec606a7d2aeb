//! A file's first rows, with a menu over each column to say what it holds.

use entrain_core::corpus::{Field, Grid};
use yew::prelude::*;

use super::source::Source;
use crate::controls::{Check, Select, change};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub grid: Grid,
    pub source: UseStateHandle<Source>,
}

#[component]
pub fn Columns(Props { grid, source }: &Props) -> Html {
    let text = use_text();
    let options: Vec<_> = [(None, "–".to_owned())]
        .into_iter()
        .chain(Field::ALL.map(|field| (Some(field), text.of("field", field))))
        .collect();
    let menu = |(column, name): (usize, &String)| {
        let (held, picked) =
            (grid.assigned.iter().find(|(_, at)| **at == column).map(|(&field, _)| field), name.clone());
        let on_change = change(source, move |source, field: Option<Field>| {
            source.options.columns.extend(held.map(|held| (held, String::new())));
            source.options.columns.extend(field.map(|field| (field, picked.clone())));
        });
        let label = text.with("column-number", [("number", (column + 1).into())]);
        html! {
            <th>
                <Select<Option<Field>>
                    id={format!("column-{column}")}
                    {label}
                    options={options.clone()}
                    value={held}
                    {on_change}
                />
                <div>{ name }</div>
            </th>
        }
    };
    let row = |cells: &Vec<String>| {
        html! {
            <tr>{ for cells.iter().map(|cell| html! { <td dir="auto">{ cell }</td> }) }</tr>
        }
    };
    // Without a header the columns have only their numbers.
    let assigned = grid.assigned.clone();
    let set_no_header = change(source, move |source, no_header| {
        source.options.no_header = no_header;
        source.options.columns = assigned.iter().map(|(&field, column)| (field, (column + 1).to_string())).collect();
    });
    html! {
        <>
            <div class="scroller" tabindex="0">
                <table class="plain columns">
                    <thead><tr>{ for grid.names.iter().enumerate().map(menu) }</tr></thead>
                    <tbody>{ for grid.first_rows.iter().map(row) }</tbody>
                </table>
            </div>
            <Check label={text.get("no-header")} value={source.options.no_header} on_change={set_no_header} />
        </>
    }
}
