//! A study as one HTML file, which needs no script and fetches nothing.

use entrain_analysis::report::Table;
use entrain_analysis::study::Study;
use entrain_core::locale::Locale;
use entrain_core::wording;

use crate::chart::escaped;
use crate::section::Section;

const STYLE: &str = "body{max-width:72rem;margin:2rem auto;padding:0 1rem;color:#1d2129;background:#fff;\
    font:15px/1.5 Inter,system-ui,sans-serif}h2{margin-top:2.5rem}.table{overflow-x:auto}\
    table{border-collapse:collapse;margin:1rem 0;font-variant-numeric:tabular-nums}\
    th,td{padding:.25rem .7rem;border-bottom:1px solid #e3e1da;text-align:right}th{font-size:.8rem}\
    tr>:first-child{text-align:left}svg{max-width:100%;height:auto;vertical-align:top;break-inside:avoid}\
    code{overflow-wrap:anywhere;font-size:.8rem}";

fn table(Table { header, rows }: &Table) -> String {
    let line = |cells: &[String], tag: &str| {
        format!(
            "<tr>{}</tr>\n",
            cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell))).collect::<String>()
        )
    };
    format!(
        "<div class=\"table\"><table>{}{}</table></div>",
        line(header, "th"),
        rows.iter().map(|row| line(row, "td")).collect::<String>()
    )
}

pub fn html(study: &Study, locale: Locale) -> String {
    let section = |Section { title, lead, table: figures, charts, .. }: Section| {
        let charts: String = charts.iter().map(|(_, chart)| chart.svg(&study.signature)).collect();
        format!("<h2>{title}</h2>\n<p>{lead}</p>\n{}\n{charts}\n", table(&figures))
    };
    let [title, methods] =
        [wording!("study-entrainment-study"), wording!("study-methods")].map(|name| name.get(locale));
    format!(
        "<!doctype html>\n<html lang=\"{}\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>{title}</title><style>{STYLE}</style></head>\n<body><h1>{title}</h1>\n{}<h2>{methods}</h2>\n<p>{}</p>\n\
         <p><code>{}</code></p></body></html>\n",
        locale.code(),
        crate::study::sections::all(study, locale).into_iter().map(section).collect::<String>(),
        escaped(&crate::study::methods::paragraph(study, locale)),
        escaped(&study.signature),
    )
}
