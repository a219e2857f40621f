//! Every catalogue against the English one.

use fourfold_text::compile::{Message, parse};
use intl_pluralrules::{PluralRuleType, PluralRules};
use std::collections::BTreeSet;
use std::fs;
use std::path::Path;
use unic_langid::LanguageIdentifier;

/// Any other language may be translated in part.
const COMPLETE: [&str; 5] = ["de", "es", "fr", "ru", "zh-Hans"];
const PLURAL_FORMS: [&str; 5] = ["zero", "one", "two", "few", "many"];

/// The forms that CLDR gives the whole numbers which the site shows.
fn plural_forms(tag: &str) -> BTreeSet<String> {
    let language: LanguageIdentifier = tag.split(['-', '_']).next().unwrap().parse().unwrap();
    let rules = PluralRules::create(language, PluralRuleType::CARDINAL).unwrap();
    (0..200u32)
        .map(|number| format!("{:?}", rules.select(number).unwrap()).to_lowercase())
        .collect()
}

fn is_plural(keys: &BTreeSet<String>) -> bool {
    keys.iter().any(|key| PLURAL_FORMS.contains(&key.as_str()))
}

/// Each argument that selects by a word, with each of those words.
fn word_choices(message: &Message) -> BTreeSet<(&str, &str)> {
    let selects = message.selects.iter().filter(|(_, keys)| !is_plural(keys));
    let choices = selects.flat_map(|(name, keys)| keys.iter().map(move |key| (&**name, &**key)));
    choices.filter(|(_, key)| *key != "other").collect()
}

fn faults(tag: &str, english: &[Message], translated: &[Message]) -> Vec<String> {
    let (mut faults, forms) = (Vec::new(), plural_forms(tag));
    for message in translated {
        let key = &message.key;
        if translated.iter().filter(|other| other.key == *key).count() > 1 {
            faults.push(format!("{key} is there twice"));
        }
        if english.iter().all(|source| source.key != *key) {
            faults.push(format!("{key} is not an English message"));
        }
        if message.selects.iter().any(|(_, keys)| is_plural(keys) && !keys.is_superset(&forms)) {
            faults.push(format!("{key} needs the plural forms {forms:?}"));
        }
    }
    for source in english {
        let key = &source.key;
        let Some(message) = translated.iter().find(|message| message.key == *key) else {
            if COMPLETE.contains(&tag) {
                faults.push(format!("{key} is missing"));
            }
            continue;
        };
        if message.placeholders() != source.placeholders() {
            faults.push(format!("{key} must show {:?}", source.placeholders()));
        }
        if !word_choices(message).is_superset(&word_choices(source)) {
            faults.push(format!("{key} must choose among {:?}", word_choices(source)));
        }
    }
    faults
}

#[test]
fn every_catalogue_has_every_message_with_its_placeholders_and_plural_forms() {
    let (folder, read) =
        (Path::new("crates/text/locales"), |path: &Path| parse(&fs::read_to_string(path).unwrap()));
    let english = read(&folder.join("en.ftl")).unwrap();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let tag = path.file_stem().unwrap().to_str().unwrap();
        assert_eq!(faults(tag, &english, &read(&path).unwrap()), [""; 0], "{tag}");
    }
}

#[test]
fn each_kind_of_fault_is_caught() {
    let english = "a = { $n ->\n [one] { $n } move\n *[other] { $n } moves\n}\nb = { $side ->\n [red] Red\n *[yellow] Yellow\n}\nc = C";
    let russian = "a = { $n ->\n [one] ход\n *[other] хода\n}\nb = Красные\nd = Д\nd = Д";
    let found = faults("ru", &parse(english).unwrap(), &parse(russian).unwrap()).join("\n");
    for fault in [
        "a needs the plural forms",
        "a must show",
        "b must choose",
        "c is missing",
        "d is not an English message",
        "d is there twice",
    ] {
        assert!(found.contains(fault), "{fault}: {found}");
    }
}

#[test]
fn a_new_language_may_be_translated_in_part() {
    let (english, part) = (parse("a = A\n### Fetched on need\nb = B"), parse("b = Bê"));
    assert_eq!(faults("pt_BR", &english.unwrap(), &part.unwrap()), [""; 0]);
}
