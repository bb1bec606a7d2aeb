//! Showing a chart, and saving it.

use std::rc::Rc;

use entrain_export::chart::{Chart, Ink};
use wasm_bindgen::prelude::*;
use web_sys::Element;
use yew::prelude::*;

use super::browser;
use super::controls::ReformIf;
use super::text::{Text, use_text};

#[wasm_bindgen(raw_module = "./page/picture.js")]
extern "C" {
    #[wasm_bindgen(js_name = toPng, catch)]
    async fn to_png(svg: &str) -> Result<JsValue, JsValue>;
}

/// The chart escapes all the text that it draws.
pub fn drawing(chart: &Chart) -> Html {
    Html::from_html_unchecked(chart.inline_svg().into())
}

/// `name` goes into the files' names.
pub fn save_buttons(chart: &Rc<Chart>, name: &str, signature: &str, text: &Text) -> Html {
    let button = |extension: &'static str| {
        let label = text.with("save-chart", [("format", extension.to_uppercase().into())]);
        let chart = chart.clone();
        let signature = signature.to_owned();
        let file = format!("entrain-{name}.{extension}");
        let onclick = move |_| {
            let svg = chart.svg(&signature);
            let file = file.clone();
            if extension == "svg" {
                return browser::save_text(&file, "image/svg+xml", &svg);
            }
            wasm_bindgen_futures::spawn_local(async move {
                if let Ok(png) = to_png(&svg).await {
                    browser::save(&file, &png.unchecked_into());
                }
            });
        };
        html! { <button class="quiet" title={label} {onclick}>{ extension.to_uppercase() }</button> }
    };
    html! { <span class="saves">{ for ["svg", "png"].map(button) }</span> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub chart: Rc<Chart>,
    pub name: AttrValue,
    pub signature: AttrValue,
    /// Gets the id of a badge that is clicked.
    #[prop_or_default]
    pub on_point: Callback<usize>,
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Figure(Props { chart, name, signature, on_point, children }: &Props) -> Html {
    let text = use_text();
    let onclick = on_point.reform_if(|event: MouseEvent| {
        event
            .target_unchecked_into::<Element>()
            .closest("[data-point]")
            .ok()??
            .get_attribute("data-point")?
            .parse()
            .ok()
    });
    let key =
        |(ink, name): &(Ink, String)| html! { <li class={ink.class()}><span class="key" /><bdi>{ name }</bdi></li> };
    html! {
        <figure class="card chart" data-chart={name}>
            <figcaption><h2>{ &chart.title }</h2>{ save_buttons(chart, name, signature, &text) }</figcaption>
            <div
                role="img"
                aria-label={chart.title.clone()}
                style={format!("max-width:{:.1}rem", chart.size[0] * 0.087)}
                {onclick}
            >
                { drawing(chart) }
            </div>
            <ul class="legend">{ for chart.legend.iter().map(key) }</ul>
            { children.clone() }
        </figure>
    }
}
