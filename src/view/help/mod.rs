//! `/help`: the commands, and lessons for someone who has never played.

mod checkers;
mod lessons;

use super::{
    Button, Language, Message, Press, Style, board,
    command::{self, Heading},
    keypad::Leaf,
    say,
    scene::Scene,
    variants,
};
use crate::{
    rules::{Discipline, checkers::Variant, chinese::Boards},
    table::Profile,
};
use lessons::Page;

/// In the order of their buttons. All but the first are lessons, and so is each variant under its own name.
pub const TOPIC_NAMES: &[&str] = &[
    "commands",
    "checkers",
    "variants",
    "chinese-checkers",
    "boards",
    "draws",
    "ratings",
    "club",
    "privacy",
];

/// A page of `topic`; an unknown topic gives the commands.
pub fn help(
    language: Language,
    topic: &str,
    page: usize,
    boards: &Boards,
    profile: &Profile,
    commands: &[(Heading, &str)],
) -> Message {
    let (topic, pages) = match lessons::on(language, topic) {
        Some(pages) => (topic, pages),
        None => (
            TOPIC_NAMES[0],
            vec![Page::text(listing(language, commands))],
        ),
    };
    let leaf = Leaf::of(&pages, page, 1);
    let mut message = Message::new(&leaf.items[0].text);
    if let Some(subject) = leaf.items[0].subject(boards) {
        message = message.picture(language, Scene::new(subject, board::theme(profile)));
    }
    let open = |topic: &str, page| Press::Help {
        topic: topic.into(),
        page,
    };
    let mut row = leaf.buttons(language, |page| open(topic, page));
    let taught = lessons::taught(topic);
    row.extend(taught.map(|discipline| {
        let label = say!(language, "button-play-beginner");
        Button::new(label, &Press::Play(discipline), Style::Success)
    }));
    let button = |topic: &&str| {
        let label = say!(language, "help-topic", topic = *topic);
        Button::new(label, &open(topic, 0), Style::Secondary)
    };
    let lesson = |variant: Variant| {
        let label = say!(language, "game-short", game = variants::game(variant));
        Button::new(label, &open(variant.name(), 0), Style::Primary)
    };
    let here = match taught {
        Some(Discipline::Checkers(_)) => "checkers",
        Some(Discipline::ChineseCheckers) | None => topic,
    };
    let others: Vec<_> = match topic {
        "variants" => (Variant::ALL.map(lesson).into_iter())
            .chain([button(&TOPIC_NAMES[0])])
            .collect(),
        _ => (TOPIC_NAMES.iter().filter(|name| **name != here))
            .map(button)
            .collect(),
    };
    (others.chunks(3))
        .map(<[Button]>::to_vec)
        .fold(message.row(row), Message::row)
}

/// Every command's line of help, under its heading.
fn listing(language: Language, commands: &[(Heading, &str)]) -> String {
    let headings = [
        (Heading::Start, say!(language, "help-start")),
        (Heading::Play, say!(language, "help-play")),
        (Heading::More, say!(language, "help-more")),
    ];
    let mut lines = vec![say!(language, "help-commands")];
    for (heading, title) in headings {
        lines.push(title);
        let under = commands.iter().filter(|(own, _)| *own == heading);
        lines.extend(under.map(|(_, name)| format!("- {}", command::help_line(language, name))));
    }
    lines.push(say!(language, "help-lessons"));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::tests::assert_fits;

    #[test]
    fn every_lesson_fits_and_every_example_is_legal() {
        let (boards, profile) = (Boards::built_in(), Profile::default());
        for language in Language::all() {
            for topic in TOPIC_NAMES[1..].iter().chain(&Variant::NAMES) {
                for (number, page) in lessons::on(language, topic).unwrap().iter().enumerate() {
                    let message = help(language, topic, number, &boards, &profile, &[]);
                    assert_fits(&message);
                    assert_eq!(message.text, page.text);
                    assert_eq!(
                        message.attachment.is_some(),
                        page.example.is_some(),
                        "{topic} {number}"
                    );
                }
            }
        }
    }

    #[test]
    fn an_unknown_topic_lists_each_command_under_its_heading() {
        let commands = [(Heading::More, "puzzle"), (Heading::Play, "resign")];
        let (boards, profile) = (Boards::built_in(), Profile::default());
        let text = help(Language::default(), "?", 9, &boards, &profile, &commands).text;
        let listed = "**Play**\n- `/resign` gives up.\n**More**\n- `/puzzle` has";
        assert!(text.contains(listed), "{text}");
    }
}
