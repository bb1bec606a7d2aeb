//! One file's first rows, with a menu over each column to say what it holds.

use entrain_core::corpus::{ColumnChoice, Field, Grid};
use yew::prelude::*;

use crate::controls::{Check, Select};
use crate::text::use_text;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Tells its menus from those of other files.
    pub place: usize,
    pub grid: Grid,
    /// `None` is the automatic reading.
    pub choice: Option<ColumnChoice>,
    pub on_change: Callback<Option<ColumnChoice>>,
}

#[component]
pub fn Columns(Props { place, grid, choice, on_change }: &Props) -> Html {
    let text = use_text();
    let current = choice.clone().unwrap_or_default();
    let mut options = vec![(None, "–".to_owned())];
    for field in Field::ALL {
        options.push((Some(field), text.of("field", field)));
    }
    let heading = |column: usize, name: &String| {
        let held = grid.assigned.iter().find(|(_, at)| **at == column).map(|(field, _)| *field);
        let current = current.clone();
        let picked = name.clone();
        let assign = move |field: Option<Field>| {
            let mut choice = current.clone();
            if let Some(held) = held {
                choice.columns.insert(held, String::new());
            }
            if let Some(field) = field {
                choice.columns.insert(field, picked.clone());
            }
            Some(choice)
        };
        html! {
            <th>
                <Select<Option<Field>>
                    id={format!("column-{place}-{column}")}
                    label={text.with("column-number", [("number", (column + 1).into())])}
                    options={options.clone()}
                    value={held}
                    on_change={on_change.reform(assign)}
                />
                <div>{ name }</div>
            </th>
        }
    };
    // Without a header the columns have only their numbers.
    let assigned = grid.assigned.clone();
    let set_no_header = on_change.reform(move |no_header| {
        let columns = assigned.iter().map(|(field, column)| (*field, (column + 1).to_string())).collect();
        Some(ColumnChoice { columns, no_header })
    });
    html! {
        <>
            <div class="scroller" tabindex="0">
                <table class="plain columns">
                    <thead><tr>for (column, name) in grid.names.iter().enumerate() { { heading(column, name) } }</tr></thead>
                    <tbody>
                        for cells in &grid.first_rows { <tr>for cell in cells { <td dir="auto">{ cell }</td> }</tr> }
                    </tbody>
                </table>
            </div>
            <div class="actions">
                <Check label={text.get("no-header")} value={current.no_header} on_change={set_no_header} />
                if choice.is_some() {
                    <button onclick={on_change.reform(|_| None)}>{ text.get("read-automatically") }</button>
                }
            </div>
        </>
    }
}
