//! A study as one HTML file, which needs no script and fetches nothing.

use entrain_analysis::report::Table;
use entrain_analysis::study::Study;
use entrain_core::locale::Locale;
use entrain_core::say;

use super::{findings, methods, sections};
use crate::chart::escaped;
use crate::section::Section;

const STYLE: &str = "body{max-width:72rem;margin:2rem auto;padding:0 1rem;color:#1d2129;background:#fff;\
    font:15px/1.5 Inter,system-ui,sans-serif}h2{margin-top:2.5rem}.table{overflow-x:auto}\
    table{border-collapse:collapse;margin:1rem 0;font-variant-numeric:tabular-nums}\
    th,td{padding:.25rem .7rem;border-bottom:1px solid #e3e1da;text-align:right}th{font-size:.8rem}\
    tr>:first-child{text-align:left}svg{max-width:100%;height:auto;vertical-align:top;break-inside:avoid}\
    .warning{border-left:3px solid #b94a00;padding-left:.7rem}li{margin:.3rem 0}code{overflow-wrap:anywhere;font-size:.8rem}";

fn row(cells: &[String], tag: &str) -> String {
    let cells: String = cells.iter().map(|cell| format!("<{tag}>{}</{tag}>", escaped(cell))).collect();
    format!("<tr>{cells}</tr>\n")
}

fn table(Table { header, rows }: &Table) -> String {
    let body: String = rows.iter().map(|cells| row(cells, "td")).collect();
    format!("<div class=\"table\"><table>{}{body}</table></div>", row(header, "th"))
}

fn section(section: &Section, signature: &str) -> String {
    let charts: String = section.charts.iter().map(|(_, chart)| chart.svg(signature)).collect();
    let title = escaped(&section.title);
    format!("<h2>{title}</h2>\n<p>{}</p>\n{}\n{charts}\n", escaped(&section.lead), table(&section.table))
}

fn findings(study: &Study, locale: Locale) -> String {
    let mut html = format!("<h2>{}</h2>\n", say!(locale, "findings-title"));
    for topic in findings::all(study, locale) {
        html += &format!("<h3>{}</h3>\n<ul>", escaped(&topic.title));
        for sentence in &topic.sentences {
            html += &format!("<li>{}</li>\n", escaped(sentence));
        }
        html += "</ul>\n";
        for warning in &topic.warnings {
            html += &format!("<p class=\"warning\">{}</p>\n", escaped(warning));
        }
    }
    html + &format!("<p>{}</p>\n", findings::lead(locale))
}

pub fn html(study: &Study, locale: Locale) -> String {
    let signature = study.signatures();
    let title = say!(locale, "study-entrainment-study");
    let mut body = findings(study, locale);
    for part in sections::all(study, locale) {
        body += &section(&part, &signature);
    }
    format!(
        "<!doctype html>\n<html lang=\"{}\"><head><meta charset=\"utf-8\"><meta name=\"viewport\" content=\"width=device-width\">\
         <title>{title}</title><style>{STYLE}</style></head>\n<body><h1>{title}</h1>\n{body}<h2>{}</h2>\n<p>{}</p>\n\
         <p><code>{}</code></p></body></html>\n",
        locale.code(),
        say!(locale, "study-methods"),
        escaped(&methods::paragraph(study, locale)),
        escaped(&signature),
    )
}
