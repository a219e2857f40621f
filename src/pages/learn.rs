//! The Learn page: every game's lessons and practice, or the lesson that the link names.

use crate::ui::learn::{CourseSection, UpNext, lesson_page};
use crate::ui::message::MessagePage;
use crate::ui::navigation::use_link;
use fourfold_core::link::Params;
use fourfold_core::route::Route;
use fourfold_games::each_game;
use fourfold_text::t;
use leptos::prelude::*;

#[component]
pub fn LearnPage() -> impl IntoView {
    let link = use_link();
    move || {
        let link = Params::parse(&link.read());
        if !link.has("lesson") {
            return view! { <Overview /> }.into_any();
        }
        let id = link.get("lesson").ok().flatten().unwrap_or_default();
        let lesson = each_game!(G with study => lesson_page::<G>(id, &link)).flatten().next();
        lesson.unwrap_or_else(|| {
            view! { <MessagePage text=t!(lesson_unknown) is_alert=true label=t!(lesson_all) to=Route::Learn /> }.into_any()
        })
    }
}

#[component]
fn Overview() -> impl IntoView {
    let up_next = each_game!(G with study => view! { <UpNext<G> /> }.into_any()).collect_view();
    let courses =
        each_game!(G with study => view! { <CourseSection<G> /> }.into_any()).collect_view();
    view! {
        <div class="page learn">
            <p class="intro">{t!(learn_intro)}</p>
            <ul class="picture-cards up-next" aria-label=t!(learn_up_next)>
                {up_next}
            </ul>
            {courses}
        </div>
    }
}
