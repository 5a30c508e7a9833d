//! `/help`: the commands, and lessons for someone who has never played.

use super::{
    Button, Message, Press, Style, board,
    keypad::Leaf,
    review::advise,
    scene::{Scene, Subject},
};
use crate::{
    rules::{
        Game, GameKind, checkers,
        chinese::{self, Boards},
    },
    table::Profile,
};

struct Page {
    text: &'static str,
    example: Option<Example>,
}

/// A position, by its FEN or its board and the moves from there, and the moves to draw as arrows.
struct Example {
    kind: GameKind,
    start: &'static str,
    played: &'static str,
    arrows: &'static [&'static str],
}

const fn text(text: &'static str) -> Page {
    Page {
        text,
        example: None,
    }
}

const fn checkers(text: &'static str, fen: &'static str, arrows: &'static [&'static str]) -> Page {
    Page {
        text,
        example: Some(Example {
            kind: GameKind::Checkers,
            start: fen,
            played: "",
            arrows,
        }),
    }
}

const fn chinese(
    text: &'static str,
    board: &'static str,
    played: &'static str,
    arrows: &'static [&'static str],
) -> Page {
    Page {
        text,
        example: Some(Example {
            kind: GameKind::ChineseCheckers,
            start: board,
            played,
            arrows,
        }),
    }
}

/// Each topic's name, the label of its button, and its pages.
const TOPICS: [(&str, &str, &[Page]); 7] = [
    (
        "commands",
        "Commands",
        &[text(
            "### Checkers and Chinese checkers, right here\n\
         **Start**\n\
         - `/checkers` or `/chinese-checkers` plays me. Add `opponent` to challenge a friend, or `open` for anyone.\n\
         - Name yourself as the opponent to play both sides on one device. `players` seats up to six.\n\
         **Play**\n\
         - Tap the buttons under the board, or type `/move`.\n\
         - `/board` brings the board down the chat. `/games` lists all your games.\n\
         - `/draw`, `/resign`, `/hint` and `/undo` do what they say.\n\
         **More**\n\
         - `/review` shows a game's mistakes, and `/export` gives its record.\n\
         - `/puzzle` has a new puzzle each day. `/stats` and `/leaderboard` show ratings.\n\
         - `/watch` lets bots play each other, and `/opening` shows the best first moves.\n\
         - `/settings` and `/forget-me` are about you. Moderators have `/end-game`.\n\
         New to a game? Tap its name below.",
        )],
    ),
    (
        "checkers",
        "Checkers",
        &[
            checkers(
                "### Checkers, 1 of 3: moving\n\
             You win by taking or blocking all of the other side's pieces. Red moves first.\n\
             A piece steps **one square diagonally forward**, onto an empty dark square.\n\
             The squares are numbered, and each move has a button: `11-15` moves the piece on 11 to 15.",
                "B:W21-32:B1-12",
                &["11-15", "11-16"],
            ),
            checkers(
                "### Checkers, 2 of 3: jumping\n\
             Take a piece by **jumping over it** onto the empty square just behind.\n\
             **If you can jump, you must**, though you may choose which jump. \
             If the same piece can jump again, it must go on: here `9x18x27` takes two.",
                "B:W14,23,28,29,30:B1,3,4,9,12",
                &["9x18x27"],
            ),
            checkers(
                "### Checkers, 3 of 3: kings\n\
             A piece that reaches the far row is **crowned**, and its move ends there.\n\
             A **king** steps and jumps backwards as well as forwards, still one square at a time.\n\
             Whoever has no move left loses. If neither side can win, agree a draw with `/draw`.",
                "B:WK4,21,32:BK18,26",
                &["18-14", "18-15", "18-22", "18-23", "26-31"],
            ),
        ],
    ),
    (
        "chinese-checkers",
        "Chinese checkers",
        &[
            chinese(
                "### Chinese checkers, 1 of 3: the race\n\
             Be the first to bring your pegs to the **opposite point** of the star. Nothing is ever captured.\n\
             On your turn, move one peg. It may **step** to any empty hole beside it.\n\
             It takes two taps: the peg's hole, such as `d1`, and then where it goes.",
                "star",
                "",
                &["d1-e5", "d4-e9"],
            ),
            chinese(
                "### Chinese checkers, 2 of 3: hops\n\
             Instead of stepping, a peg may **hop** over one neighbour of any colour, into the empty hole straight behind.\n\
             It may **hop again and again** in one move, turning as it likes, and stop when it likes. \
             So leave gaps between your pegs, as a ladder for those behind.\n\
             When you pick a peg, every hole that it can reach is marked.",
                "star",
                "d1-e6 n1-m5 b1-f6 n4-m9 c3-e7 m5-l5 e7-g5 m9-l8",
                &["d2-h5"],
            ),
            text(
                "### Chinese checkers, 3 of 3: finishing\n\
             You finish when your goal is **full and at least one peg in it is yours**, so nobody can block you by staying at home.\n\
             With three or more players, the others play on for the next places.\n\
             If 20 moves each go by in which nobody gets nearer their goal than they have ever been, \
             the game ends, and whoever has the fewest steps left is first.\n\
             A tip: do not leave a peg behind. With nothing to hop over, it has a long walk.",
            ),
        ],
    ),
    (
        "boards",
        "Boards",
        &[
            chinese(
                "### Boards, 1 of 2: the sphere\n\
             `/chinese-checkers board:sphere` is a race from pole to pole, and any way round will do.\n\
             The ball shows where your pegs are, and the **Turn** buttons spin it. The map shows every hole at once; \
             its dim holes repeat those across the edge.\n\
             A hole's letter is its ring, from `a` at Red's pole. Over a hole with five neighbours, a hop may land on either of two.",
                "sphere",
                "",
                &[],
            ),
            chinese(
                "### Boards, 2 of 2: the others\n\
             - `star` and `small-star` seat 2, 3, 4 or 6.\n\
             - `diamond` is the star without its side points, and `ring`, shown here, is quick.\n\
             - `torus` is a doughnut: leave its map on one side and you come back on the other.\n\
             Two players may set their number of `pegs`. Whoever runs this bot can add more boards.",
                "ring",
                "",
                &[],
            ),
        ],
    ),
    (
        "draws",
        "Draws and clocks",
        &[text(
            "### Draws and clocks\n\
         - **Offer draw** asks the others. The offer stands until they answer or move. After a no, wait five moves.\n\
         - I answer an offer at once, by how I stand.\n\
         - In checkers I always agree once a position has stood three times, or after 40 moves each with no capture and no man moved. \
         Under `rules:tournament` either player can claim those draws, and the game opens with three random moves.\n\
         - After those 40 moves, **Resign** also lets you leave with no result.\n\
         - The `clock` is for each move: a day between people, a week against me, unless you choose another. \
         Running out loses. Time that I am offline is not counted.\n\
         - If you are away, I ping you when it is your turn. `/settings` turns that off.",
        )],
    ),
    (
        "ratings",
        "Ratings",
        &[text(
            "### Ratings, hints and reviews\n\
         - A game is **rated** when two people play it in a server from the usual start, and each makes three moves. \
         Start it with `rated:False` to keep it casual.\n\
         - Each server has its own ratings for each game. They begin at 1500, and have a ? until they settle.\n\
         - `/hint` shows you my move and tells your opponent. The game is then rated only if you lose.\n\
         - `/undo` takes back your last move: at once against me, else if your opponent allows it, which makes the game unrated.\n\
         - **Review** steps through a finished game and marks the mistakes. `/review` also takes a PDN record from anywhere.\n\
         - **Replay** posts the game as an animation.",
        )],
    ),
    (
        "privacy",
        "Privacy",
        &[text(
            "### Privacy\n\
         I cannot read your messages: I see only the commands and buttons that you use.\n\
         I store your Discord id and display name with the games that you play or are challenged to, \
         and your ratings, results, puzzle streak and settings.\n\
         `/forget-me` removes all of it at once, and daily backups age out within a week.\n\
         To report a problem, contact whoever runs this bot: its profile says how.",
        )],
    ),
];

impl Example {
    fn subject(&self, boards: &Boards) -> Option<Subject> {
        let mut position = match self.kind {
            GameKind::Checkers => Game::Checkers(checkers::Game::new(
                checkers::Position::from_fen(self.start).ok()?,
            )),
            GameKind::ChineseCheckers => {
                Game::Chinese(chinese::Game::new(boards.get(self.start)?, 2, None).ok()?)
            }
        };
        self.played
            .split_whitespace()
            .try_for_each(|name| position.play_typed(name))
            .ok()?;
        let mut subject = Subject::of(&position, Some(0));
        if let Subject::Chinese(scene) = &mut subject {
            scene.trails.clear();
        }
        for name in self.arrows {
            advise(&mut subject, &position, position.read_move(name).ok()?);
        }
        Some(subject)
    }
}

/// A page of `topic`; an unknown topic gives the commands.
pub fn help(topic: &str, page: usize, boards: &Boards, profile: &Profile) -> Message {
    let (topic, _, pages) = TOPICS
        .into_iter()
        .find(|(name, ..)| *name == topic)
        .unwrap_or(TOPICS[0]);
    let leaf = Leaf::of(pages, page, 1);
    let mut message = Message::new(leaf.items[0].text);
    if let Some(subject) = leaf.items[0]
        .example
        .as_ref()
        .and_then(|example| example.subject(boards))
    {
        message = message.picture(Scene::new(subject, board::theme(profile)));
    }
    let play = GameKind::named(topic)
        .map(|kind| Button::new("Play the beginner bot", &Press::Play(kind), Style::Success));
    message = message.row(
        leaf.buttons(|page| Press::Help {
            topic: topic.into(),
            page,
        })
        .into_iter()
        .chain(play),
    );
    let others = TOPICS.iter().filter(|(name, ..)| *name != topic);
    let others: Vec<Button> = others
        .map(|(name, label, _)| {
            Button::new(
                *label,
                &Press::Help {
                    topic: (*name).into(),
                    page: 0,
                },
                Style::Secondary,
            )
        })
        .collect();
    others
        .chunks(3)
        .map(<[Button]>::to_vec)
        .fold(message, Message::row)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::tests::assert_fits;

    #[test]
    fn every_page_fits_and_every_example_is_legal() {
        let boards = Boards::built_in();
        for (topic, _, pages) in TOPICS {
            for (number, page) in pages.iter().enumerate() {
                let message = help(topic, number, &boards, &Profile::default());
                assert_fits(&message);
                assert_eq!(
                    message.attachment.is_some(),
                    page.example.is_some(),
                    "{topic} {number}"
                );
            }
        }
    }
}
