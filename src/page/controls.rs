//! Form controls that several views use.

use entrain_core::half::Half;
use entrain_core::language::Language;
use js_sys::Array;
use web_sys::{File, HtmlElement, HtmlInputElement, HtmlSelectElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::text::Text;

/// A callback that changes one part of a state.
pub fn change<T: Clone + 'static, V: 'static>(
    state: &UseStateHandle<T>,
    apply: impl Fn(&mut T, V) + 'static,
) -> Callback<V> {
    let state = state.clone();
    Callback::from(move |value| {
        let mut next = (*state).clone();
        apply(&mut next, value);
        state.set(next);
    })
}

pub trait ReformIf<V> {
    /// Yew's `filter_reform`, without the return value that keeps it from being an event handler.
    fn reform_if<T: 'static>(&self, convert: impl Fn(T) -> Option<V> + 'static) -> Callback<T>;
}

impl<V: 'static> ReformIf<V> for Callback<V> {
    fn reform_if<T: 'static>(&self, convert: impl Fn(T) -> Option<V> + 'static) -> Callback<T> {
        let filtered = self.filter_reform(convert);
        Callback::from(move |input| filtered.emit(input).unwrap_or_default())
    }
}

pub fn focus(node: &NodeRef) {
    if let Some(element) = node.cast::<HtmlElement>() {
        element.focus().ok();
    }
}

pub fn area_value(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlTextAreaElement>().value()
}

pub fn input_value(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

/// Keeps the browser from loading a new page.
pub fn on_submit(then: Callback<()>) -> Callback<SubmitEvent> {
    then.reform(|event: SubmitEvent| event.prevent_default())
}

/// Ctrl+Enter or Cmd+Enter. The Enter that confirms an IME's conversion is no shortcut.
pub fn on_shortcut(then: Callback<()>) -> Callback<KeyboardEvent> {
    then.reform_if(|event: KeyboardEvent| {
        if event.key() == "Enter" && (event.ctrl_key() || event.meta_key()) && !is_composing(&event) {
            Some(())
        } else {
            None
        }
    })
}

/// Safari ends the composition before the key that confirms it, and then marks that key only by its code.
pub fn is_composing(event: &KeyboardEvent) -> bool {
    event.is_composing() || event.key_code() == 229
}

#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    pub label: AttrValue,
    pub value: AttrValue,
    pub on_change: Callback<String>,
    /// Takes the whole line, below its label.
    #[prop_or_default]
    pub wide: bool,
    #[prop_or(1)]
    pub rows: usize,
}

#[component]
pub fn TextField(TextFieldProps { label, value, on_change, wide, rows }: &TextFieldProps) -> Html {
    html! {
        <label class={classes!("field", wide.then_some("wide"))}>
            { label }
            if *rows > 1 {
                <textarea rows={rows.to_string()} aria-label={label} {value} oninput={on_change.reform(area_value)} />
            } else {
                <input type="text" size="14" {value} oninput={on_change.reform(input_value)} />
            }
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct ChoiceProps<T: PartialEq + 'static> {
    pub id: AttrValue,
    pub label: AttrValue,
    pub options: Vec<(T, String)>,
    pub value: T,
    pub on_change: Callback<T>,
}

#[component]
pub fn Select<T: Clone + PartialEq + 'static>(
    ChoiceProps { id, label, options, value, on_change }: &ChoiceProps<T>,
) -> Html {
    let node = use_node_ref();
    let position = options.iter().position(|(option, _)| option == value);
    // Once a user has touched a select, only its property moves it.
    use_effect({
        let node = node.clone();
        move || {
            node.cast::<HtmlSelectElement>()
                .iter()
                .for_each(|select| select.set_selected_index(position.unwrap_or(0) as i32))
        }
    });
    let values: Vec<T> = options.iter().map(|(option, _)| option.clone()).collect();
    let onchange = on_change.reform_if(move |event: Event| {
        values.get(event.target_unchecked_into::<HtmlSelectElement>().selected_index() as usize).cloned()
    });
    html! {
        <span class="field">
            <label for={id}>{ label }</label>
            <select {id} ref={node} {onchange}>
                { for options.iter().map(|(_, name)| html! { <option>{name}</option> }) }
            </select>
        </span>
    }
}

/// Radio buttons that look like one switch.
#[component]
pub fn Switch<T: Clone + PartialEq + 'static>(
    ChoiceProps { id, label, options, value, on_change }: &ChoiceProps<T>,
) -> Html {
    let button = |(option, name): &(T, String)| {
        let chosen = option.clone();
        html! {
            <label>
                <input
                    type="radio"
                    name={id}
                    checked={option == value}
                    onchange={on_change.reform(move |_| chosen.clone())}
                />
                <span>{ name }</span>
            </label>
        }
    };
    html! {
        <fieldset class="field">
            <legend>{ label }</legend>
            <span class="switch">{ for options.iter().map(button) }</span>
        </fieldset>
    }
}

#[derive(Properties, PartialEq)]
pub struct CheckProps {
    pub label: AttrValue,
    pub value: bool,
    pub on_change: Callback<bool>,
}

#[component]
pub fn Check(CheckProps { label, value, on_change }: &CheckProps) -> Html {
    let checked = *value;
    html! {
        <label class="field">
            <input type="checkbox" {checked} onchange={on_change.reform(move |_| !checked)} />
            { label }
        </label>
    }
}

#[derive(Properties, PartialEq)]
pub struct FilePickerProps {
    pub label: AttrValue,
    #[prop_or_default]
    pub folder: bool,
    #[prop_or_default]
    pub several: bool,
    /// Gets at least one file.
    pub on_pick: Callback<Vec<File>>,
}

#[component]
pub fn FilePicker(FilePickerProps { label, folder, several, on_pick }: &FilePickerProps) -> Html {
    let onchange = on_pick.reform_if(|event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let files: Vec<File> = Array::from(input.files()?.as_ref()).iter().map(File::from).collect();
        // Lets the same file be picked again after it was fixed.
        input.set_value("");
        if !files.is_empty() { Some(files) } else { None }
    });
    html! {
        <label class="button">
            { label }
            <input class="unseen" type="file" webkitdirectory={*folder} multiple={*several} {onchange} />
        </label>
    }
}

/// `None` lets the text decide.
pub fn language_options(text: &Text, recognised: Language) -> Vec<(Option<Language>, String)> {
    let automatic = (None, text.with("language-recognised", [("language", text.of("language", recognised).into())]));
    [automatic]
        .into_iter()
        .chain(Language::all().map(|language| (Some(language), text.of("language", language))))
        .collect()
}

pub fn half_options(text: &Text) -> Vec<(Half, String)> {
    [Half::Both, Half::Style, Half::Meaning].map(|half| (half, text.of("half", half))).to_vec()
}
