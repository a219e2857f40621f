use super::{Argument, Conventions, compile, fill, sentences};

fn said(fluent: &str, arguments: &[Argument]) -> String {
    let message = &compile::parse(fluent).unwrap()[0];
    fill(&message.flatten(&message.arguments()).unwrap(), arguments, Conventions::ENGLISH)
}

#[test]
fn an_exact_number_comes_before_a_plural_form_and_the_default_last() {
    let fluent = "a = { $n ->\n *[other] { $n } moves\n [one] one move\n [0] no move\n}";
    let words = [0.0, 1.0, 1_020_003.0, 2.54].map(|n| said(fluent, &[n.into()]));
    assert_eq!(words, ["no move", "one move", "1,020,003 moves", "2.5 moves"]);
}

#[test]
fn selects_nest_and_follow_each_other() {
    let fluent = "-r = Red\na = { $side ->\n [red] { -r } { $n ->\n  [one] wins\n  *[other] leads\n }\n *[yellow] Yellow\n}{ $sure ->\n [yes] !\n *[no] ?\n}";
    assert_eq!(said(fluent, &[1.into(), "red".into(), true.into()]), "Red wins!");
    assert_eq!(said(fluent, &[2.into(), "red".into(), false.into()]), "Red leads?");
    assert_eq!(said(fluent, &[1.into(), "yellow".into(), true.into()]), "Yellow!");
}

#[test]
fn a_players_text_stays_as_it_is() {
    let name = "\u{1}0\u{1e}{ $name }\u{b}";
    assert_eq!(said("a = { $name } wins\n  again", &[name.into()]), format!("{name} wins\nagain"));
}

#[test]
fn sentences_are_spaced_as_their_script_has_it() {
    assert_eq!(sentences(["", "One.", "", "Two!"]), "One. Two!");
    assert_eq!(sentences(["一。", "二！"]), "一。二！");
}

#[test]
fn a_fault_in_a_catalogue_is_named() {
    assert!(compile::parse("a = fine\nb = { oops").unwrap_err().starts_with("line 2"));
    let translated = &compile::parse("a = { $other }").unwrap()[0];
    assert_eq!(translated.flatten(&["n"]).unwrap_err(), "a has no argument $other");
}

#[test]
fn an_untranslated_message_keeps_english_plurals_and_a_language_without_a_name_shows_its_tag() {
    let english = "boot-language-name = English\na = { $n ->\n [one] a move\n *[other] moves\n}";
    let english = compile::parse(english).unwrap();
    let always_one = Conventions { plural: |_| "one".to_owned(), ..Conventions::ENGLISH };
    let said = |index: usize, n: u8| {
        let line = english[index].in_language("uk", &[]).flatten(&["n"]).unwrap();
        fill(&line, &[n.into()], always_one)
    };
    assert_eq!([said(0, 0), said(1, 1), said(1, 21)], ["uk", "a move", "moves"]);
}
