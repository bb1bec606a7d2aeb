//! BERTScore's cosines: the turn's tokens down the side, and the partner's across the top.

use entrain_analysis::report::TokenCosines;
use yew::prelude::*;

use crate::scale::number;
use crate::text::use_text;

/// Beyond this a table is slow to draw and cannot be read.
const SHOWN_TOKENS: usize = 64;
/// Where white figures start to stand out more than black ones. Both have WCAG's contrast of 4.5 there.
const DARK_FROM: f64 = 0.715;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cosines: TokenCosines,
}

#[component]
pub fn HeatMap(Props { cosines: TokenCosines { turn, partner, cosines, precision, recall, f1 } }: &Props) -> Html {
    let text = use_text();
    let special = |index: usize, tokens: &[String]| (index == 0 || index + 1 == tokens.len()).then_some("special");
    // The turn's own special tokens weigh nothing, so they get no row. The partner's can be matched.
    let rows = turn.iter().zip(cosines).take(turn.len() - 1).skip(1).take(SHOWN_TOKENS).map(|(token, row)| {
        let best = row.iter().copied().fold(f32::MIN, f32::max);
        let cell = |&cosine: &f32| {
            let shade = f64::from(cosine).clamp(0.0, 1.0);
            html! {
                <td
                    class={classes!((cosine == best).then_some("best"), (shade > DARK_FROM).then_some("dark"))}
                    style={format!("background:#{:x}", colorous::BLUES.eval_continuous(shade))}
                >
                    { number(Some(cosine.into()), 2).replacen("0.", ".", 1).replace("−.00", ".00").replace("1.00", "1") }
                </td>
            }
        };
        html! { <tr><th scope="row">{ token }</th>{ for row.iter().take(SHOWN_TOKENS).map(cell) }</tr> }
    });
    let columns = partner.iter().enumerate().take(SHOWN_TOKENS).map(|(index, token)| {
        html! { <th scope="col" class={special(index, partner)}><span>{ token }</span></th> }
    });
    let figures = [("precision", precision), ("recall", recall), ("f1", f1)]
        .map(|(name, &value)| (name, number(Some(value), 3).into()));
    html! {
        <>
            <div class="scroller" tabindex="0">
                <table class="heat-map"><thead><tr><td />{ for columns }</tr></thead><tbody>{ for rows }</tbody></table>
            </div>
            <p class="caption">
                { text.with("heat-caption", figures) }
                if turn.len() - 2 > SHOWN_TOKENS || partner.len() > SHOWN_TOKENS {
                    { " " }
                    { text.with("heat-cut", [("count", SHOWN_TOKENS.into())]) }
                }
            </p>
        </>
    }
}
