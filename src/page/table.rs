//! A plain table whose first column names each row, and whose others hold figures.

use entrain_export::section::Section;
use yew::prelude::*;

pub fn section_card(Section { id, title, lead, table, .. }: &Section) -> Html {
    html! {
        <section class="card stack" data-section={*id}>
            <h2>{ title }</h2>
            { figures_table(&table.header, table.rows.clone()) }
            <p class="caption">{ lead }</p>
        </section>
    }
}

pub fn figures_table(header: &[String], rows: impl IntoIterator<Item = Vec<String>>) -> Html {
    let heading =
        |(column, name): (usize, &String)| html! { <th class={(column > 0).then_some("figure")}>{ name }</th> };
    let cell = |(column, content): (usize, String)| match column {
        0 => html! { <th scope="row" dir="auto">{ content }</th> },
        _ => html! { <td class="figure">{ content }</td> },
    };
    let line = |row: Vec<String>| html! { <tr>{ for row.into_iter().enumerate().map(cell) }</tr> };
    html! {
        <div class="scroller" tabindex="0">
            <table class="plain figures">
                <thead><tr>{ for header.iter().enumerate().map(heading) }</tr></thead>
                <tbody>{ for rows.into_iter().map(line) }</tbody>
            </table>
        </div>
    }
}
