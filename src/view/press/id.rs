//! The id that carries a button's meaning to Discord and back.
//!
//! An id is `1:` and then words joined by colons. Old messages keep their buttons, so a spelling never changes.

use std::{fmt, str::FromStr};

use super::{
    Focus, Plain, Press, PuzzlePress, PuzzleSpot, ReviewSource, Setting, TablePress,
    TournamentPress,
};
use crate::{
    engine::puzzles::Theme,
    rules::{Discipline, GameKind},
    table::Guard,
    view::scene::Spin,
};

const VERSION: &str = "1";

const PLAIN: [(Plain, &str); 22] = [
    (Plain::Accept, "accept"),
    (Plain::Decline, "decline"),
    (Plain::Cancel, "cancel"),
    (Plain::Join, "join"),
    (Plain::Leave, "leave"),
    (Plain::Disband, "disband"),
    (Plain::AddBot, "add-bot"),
    (Plain::Remove, "remove"),
    (Plain::Start, "start"),
    (Plain::Draw, "draw"),
    (Plain::AskResign, "ask-resign"),
    (Plain::Resign, "resign"),
    (Plain::LeaveUnfinished, "unfinished"),
    (Plain::Hint, "hint"),
    (Plain::Stop, "stop"),
    (Plain::Rematch, "rematch"),
    (Plain::NextEnding, "next-ending"),
    (Plain::NextLevel, "next-level"),
    (Plain::Review, "review"),
    (Plain::Replay, "replay"),
    (Plain::Show, "show"),
    (Plain::OpenBoard, "open-board"),
];

const TOURNAMENT: [(TournamentPress, &str); 7] = [
    (TournamentPress::Join, "join"),
    (TournamentPress::Leave, "leave"),
    (TournamentPress::Start, "start"),
    (TournamentPress::Cancel, "cancel"),
    (TournamentPress::YesCancel, "yes-cancel"),
    (TournamentPress::Standings, "standings"),
    (TournamentPress::Export, "export"),
];

const SETTINGS: [(Setting, &str); 3] = [
    (Setting::FixedBoard, "fixed"),
    (Setting::NoPings, "quiet"),
    (Setting::HighContrast, "contrast"),
];

fn word_for<T: PartialEq>(words: &[(T, &'static str)], wanted: &T) -> &'static str {
    words
        .iter()
        .find(|(value, _)| value == wanted)
        .map_or("", |(_, word)| word)
}

fn meaning_of<T: Copy>(words: &[(T, &str)], wanted: &str) -> Option<T> {
    words
        .iter()
        .find(|(_, word)| *word == wanted)
        .map(|(value, _)| *value)
}

impl fmt::Display for Press {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{VERSION}:")?;
        match self {
            Self::Table(id, press) => write!(f, "t:{id}:{press}"),
            Self::Review { source, ply, spin } => {
                write!(f, "review:{ply}:{}:{}:", spin.right, spin.up)?;
                match source {
                    ReviewSource::Stored(id) => write!(f, "{id}"),
                    ReviewSource::Given(file, game) => write!(f, "{file}:{game}"),
                }
            }
            Self::Study(study) => write!(f, "study:{study}"),
            Self::OnBoard(shown) => write!(f, "on:{shown}"),
            Self::Contents { file, page } => write!(f, "contents:{file}:{page}"),
            Self::Puzzle(
                PuzzleSpot {
                    puzzle,
                    ply,
                    day,
                    posted,
                    theme,
                },
                press,
            ) => {
                let word = if *posted { "posted" } else { "p" };
                write!(f, "{word}:{puzzle}:{ply}:{day}:")?;
                if let Some(theme) = theme {
                    write!(f, "theme:{}:", theme.name())?;
                }
                match press {
                    PuzzlePress::Try(name) => write!(f, "m:{name}"),
                    PuzzlePress::Skip(skipped) => write!(f, "skip:{skipped}"),
                    PuzzlePress::Pick(peg) => write!(f, "pick:{peg}"),
                    PuzzlePress::Reveal => write!(f, "reveal"),
                }
            }
            Self::NewPuzzle(difficulty) => write!(f, "puzzle:{difficulty}"),
            Self::NextPuzzle(kind, theme) => write!(
                f,
                "next-puzzle:{}:{}",
                kind.name(),
                theme.map_or("any", Theme::name)
            ),
            Self::Leaderboard { discipline, page } => {
                write!(f, "leaderboard:{}:{page}", discipline.name())
            }
            Self::MonthLeaderboard { discipline, page } => {
                write!(f, "month:{}:{page}", discipline.name())
            }
            Self::EveryonesGames { page } => write!(f, "all-games:{page}"),
            Self::Solve { day } => write!(f, "solve:{day}"),
            Self::Tournament(id, press) => write!(f, "cup:{id}:{}", word_for(&TOURNAMENT, press)),
            Self::Games { page } => write!(f, "games:{page}"),
            Self::Setting(setting, on) => write!(f, "set:{}:{on}", word_for(&SETTINGS, setting)),
            Self::ForgetMe => write!(f, "forget"),
            Self::Help { topic, page } => write!(f, "help:{topic}:{page}"),
            Self::Play(discipline) => write!(f, "play:{}", discipline.name()),
        }
    }
}

impl fmt::Display for TablePress {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut focused = |word: &str, Guard { counter, hash }: &Guard, focus: &Focus| {
            let peg = focus.peg.map(|hole| hole.to_string()).unwrap_or_default();
            let (skipped, Spin { right, up }) = (focus.skipped, focus.spin);
            write!(f, "{word}:{counter}:{hash}:{peg}:{skipped}:{right}:{up}")?;
            match focus.picked_at {
                Spin { right: 0, up: 0 } => Ok(()),
                Spin { right, up } => write!(f, ":{right}:{up}"),
            }
        };
        match self {
            Self::Focus(guard, focus) => focused("focus", guard, focus),
            Self::Turn(guard, focus) => focused("turn", guard, focus),
            Self::Plain(plain) => f.write_str(word_for(&PLAIN, plain)),
            Self::Move(Guard { counter, hash }, name) => write!(f, "m:{counter}:{hash}:{name}"),
            Self::LongMove(Guard { counter, hash }, digest) => {
                write!(f, "long:{counter}:{hash}:{digest}")
            }
            Self::Undo(Guard { counter, hash }) => write!(f, "undo:{counter}:{hash}"),
            Self::Peek(spin) => write!(f, "peek:{}:{}", spin.right, spin.up),
            Self::AnswerDraw(offer, yes) => write!(f, "drawn:{offer}:{yes}"),
            Self::AnswerUndo(request, yes) => write!(f, "undone:{request}:{yes}"),
            Self::Retract(offer) => write!(f, "retract:{offer}"),
            Self::Resign(seat) => write!(f, "resign:{seat}"),
        }
    }
}

pub(super) fn read<T: FromStr>(word: &str) -> Option<T> {
    word.parse().ok()
}

pub(super) fn read_spin(right: &str, up: &str) -> Option<Spin> {
    Some(Spin {
        right: read::<u8>(right)? % Spin::STEPS,
        up: read::<u8>(up)? % Spin::STEPS,
    })
}

impl Press {
    /// Reads a button's id. Whatever follows `#` only keeps ids apart within a message.
    pub fn read(id: &str) -> Option<Self> {
        let words: Vec<&str> = id.split('#').next()?.split(':').collect();
        let [VERSION, words @ ..] = &words[..] else {
            return None;
        };
        Some(match *words {
            ["t", id, ref rest @ ..] => Self::Table(read(id)?, TablePress::read(rest)?),
            ["review", ply, right, up, ref source @ ..] => {
                let source = match *source {
                    [id] => ReviewSource::Stored(read(id)?),
                    [file, game] => ReviewSource::Given(read(file)?, read(game)?),
                    _ => return None,
                };
                Self::Review {
                    source,
                    ply: read(ply)?,
                    spin: read_spin(right, up)?,
                }
            }
            ["study", ref rest @ ..] => Self::Study(super::Study::read(rest)?),
            ["on", ref shown @ ..] if !shown.contains(&"on") => match Self::read(&shown.join(":"))?
            {
                shown @ (Self::Study(_) | Self::Puzzle(..)) => Self::OnBoard(Box::new(shown)),
                _ => return None,
            },
            ["contents", file, page] => Self::Contents {
                file: read(file)?,
                page: read(page)?,
            },
            [word @ ("p" | "posted"), puzzle, ply, day, ref rest @ ..] => {
                let (theme, rest) = match *rest {
                    ["theme", name, ref rest @ ..] => (Some(Theme::named(name)?), rest),
                    _ => (None, rest),
                };
                let press = match *rest {
                    ["pick", peg] => PuzzlePress::Pick(read(peg)?),
                    ["m", name] => PuzzlePress::Try(name.to_owned()),
                    ["skip", skipped] => PuzzlePress::Skip(read(skipped)?),
                    ["reveal"] => PuzzlePress::Reveal,
                    _ => return None,
                };
                Self::Puzzle(
                    PuzzleSpot {
                        puzzle: read(puzzle)?,
                        ply: read(ply)?,
                        day: read(day)?,
                        posted: word == "posted",
                        theme,
                    },
                    press,
                )
            }
            ["next-puzzle", kind, theme] => {
                Self::NextPuzzle(GameKind::named(kind)?, Theme::named(theme))
            }
            ["puzzle", difficulty] => Self::NewPuzzle(read(difficulty)?),
            ["leaderboard", discipline, page] => Self::Leaderboard {
                discipline: Discipline::named(discipline)?,
                page: read(page)?,
            },
            ["month", discipline, page] => Self::MonthLeaderboard {
                discipline: Discipline::named(discipline)?,
                page: read(page)?,
            },
            ["all-games", page] => Self::EveryonesGames { page: read(page)? },
            ["solve", day] => Self::Solve { day: read(day)? },
            ["cup", id, word] => Self::Tournament(read(id)?, meaning_of(&TOURNAMENT, word)?),
            ["games", page] => Self::Games { page: read(page)? },
            ["set", setting, on] => Self::Setting(meaning_of(&SETTINGS, setting)?, read(on)?),
            ["forget"] => Self::ForgetMe,
            ["help", topic, page] => Self::Help {
                topic: topic.to_owned(),
                page: read(page)?,
            },
            ["play", discipline] => Self::Play(Discipline::named(discipline)?),
            _ => return None,
        })
    }
}

impl TablePress {
    fn read(words: &[&str]) -> Option<Self> {
        let guard = |counter: &str, hash: &str| {
            Some(Guard {
                counter: read(counter)?,
                hash: read(hash)?,
            })
        };
        Some(match *words {
            [word] => Self::Plain(meaning_of(&PLAIN, word)?),
            ["m", counter, hash, name] => Self::Move(guard(counter, hash)?, name.to_owned()),
            [
                word @ ("focus" | "turn"),
                counter,
                hash,
                peg,
                skipped,
                right,
                up,
                ref picked_at @ ..,
            ] => {
                let peg = if peg.is_empty() {
                    None
                } else {
                    Some(read(peg)?)
                };
                let focus = Focus {
                    peg,
                    skipped: read(skipped)?,
                    spin: read_spin(right, up)?,
                    picked_at: match *picked_at {
                        [] => Spin::default(),
                        [right, up] => read_spin(right, up)?,
                        _ => return None,
                    },
                };
                (if word == "turn" {
                    Self::Turn
                } else {
                    Self::Focus
                })(guard(counter, hash)?, focus)
            }
            ["long", counter, hash, digest] => Self::LongMove(guard(counter, hash)?, read(digest)?),
            ["undo", counter, hash] => Self::Undo(guard(counter, hash)?),
            ["peek", right, up] => Self::Peek(read_spin(right, up)?),
            ["drawn", offer, yes] => Self::AnswerDraw(read(offer)?, read(yes)?),
            ["undone", request, yes] => Self::AnswerUndo(read(request)?, read(yes)?),
            ["retract", offer] => Self::Retract(read(offer)?),
            ["resign", seat] => Self::Resign(read(seat)?),
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::TableId;

    #[test]
    fn the_ids_on_messages_already_sent_keep_their_meaning() {
        let id: TableId = "0123456789ab".parse().unwrap();
        let (guard, spin) = (
            Guard {
                counter: 3,
                hash: 99,
            },
            Spin { right: 1, up: 7 },
        );
        let spot = PuzzleSpot {
            puzzle: 5,
            ply: 2,
            day: 20_000,
            posted: false,
            theme: None,
        };
        let on_table = |press| Press::Table(id, press);
        let cases = [
            ("1:t:0123456789ab:add-bot", Plain::AddBot.on(id)),
            ("1:t:0123456789ab:remove", Plain::Remove.on(id)),
            ("1:t:0123456789ab:disband", Plain::Disband.on(id)),
            ("1:t:0123456789ab:show", Plain::Show.on(id)),
            ("1:t:0123456789ab:resign", Plain::Resign.on(id)),
            ("1:t:0123456789ab:resign:2", on_table(TablePress::Resign(2))),
            (
                "1:t:0123456789ab:retract:8",
                on_table(TablePress::Retract(8)),
            ),
            (
                "1:t:0123456789ab:m:3:99:9x18x27",
                on_table(TablePress::Move(guard, "9x18x27".into())),
            ),
            (
                "1:t:0123456789ab:focus:3:99::0:0:0",
                on_table(TablePress::Focus(guard, Focus::default())),
            ),
            (
                "1:t:0123456789ab:turn:3:99:4:15:1:7",
                on_table(TablePress::Turn(
                    guard,
                    Focus {
                        peg: Some(4),
                        skipped: 15,
                        spin,
                        ..Focus::default()
                    },
                )),
            ),
            (
                "1:t:0123456789ab:focus:3:99:4:0:1:7:1:7",
                on_table(TablePress::Focus(
                    guard,
                    Focus {
                        spin,
                        ..Focus::default()
                    }
                    .on(Some(4)),
                )),
            ),
            (
                "1:t:0123456789ab:peek:1:7",
                on_table(TablePress::Peek(spin)),
            ),
            (
                "1:t:0123456789ab:drawn:8:true",
                on_table(TablePress::AnswerDraw(8, true)),
            ),
            (
                "1:t:0123456789ab:undone:8:false",
                on_table(TablePress::AnswerUndo(8, false)),
            ),
            (
                "1:review:6:1:7:0123456789ab",
                Press::Review {
                    source: ReviewSource::Stored(id),
                    ply: 6,
                    spin,
                },
            ),
            (
                "1:review:6:1:7:0123456789ab:2",
                Press::Review {
                    source: ReviewSource::Given(id, 2),
                    ply: 6,
                    spin,
                },
            ),
            (
                "1:contents:0123456789ab:1",
                Press::Contents { file: id, page: 1 },
            ),
            (
                "1:p:5:2:20000:m:11-15",
                Press::Puzzle(spot, PuzzlePress::Try("11-15".into())),
            ),
            (
                "1:p:5:2:20000:skip:20",
                Press::Puzzle(spot, PuzzlePress::Skip(20)),
            ),
            (
                "1:p:5:2:20000:reveal",
                Press::Puzzle(spot, PuzzlePress::Reveal),
            ),
            (
                "1:next-puzzle:checkers:any",
                Press::NextPuzzle(GameKind::Checkers, None),
            ),
            (
                "1:p:5:2:20000:theme:long-hop:pick:7",
                Press::Puzzle(
                    PuzzleSpot {
                        theme: Some(Theme::LongHop),
                        ..spot
                    },
                    PuzzlePress::Pick(7),
                ),
            ),
            ("1:t:0123456789ab:next-level", Plain::NextLevel.on(id)),
            ("1:t:0123456789ab:next-ending", Plain::NextEnding.on(id)),
            ("1:puzzle:2", Press::NewPuzzle(2)),
            (
                "1:leaderboard:checkers:1",
                Press::Leaderboard {
                    discipline: Discipline::AMERICAN,
                    page: 1,
                },
            ),
            ("1:games:1", Press::Games { page: 1 }),
            ("1:set:quiet:true", Press::Setting(Setting::NoPings, true)),
            (
                "1:t:0123456789ab:undo:3:99",
                on_table(TablePress::Undo(guard)),
            ),
            ("1:t:0123456789ab:open-board", Plain::OpenBoard.on(id)),
            (
                "1:on:1:p:5:2:20000:reveal",
                Press::OnBoard(Box::new(Press::Puzzle(spot, PuzzlePress::Reveal))),
            ),
            ("1:all-games:1", Press::EveryonesGames { page: 1 }),
            ("1:solve:20000", Press::Solve { day: 20_000 }),
            (
                "1:posted:5:2:20000:reveal",
                Press::Puzzle(
                    PuzzleSpot {
                        posted: true,
                        ..spot
                    },
                    PuzzlePress::Reveal,
                ),
            ),
            (
                "1:month:checkers:1",
                Press::MonthLeaderboard {
                    discipline: Discipline::AMERICAN,
                    page: 1,
                },
            ),
            (
                "1:cup:0123456789ab:yes-cancel",
                Press::Tournament("0123456789ab".parse().unwrap(), TournamentPress::YesCancel),
            ),
            (
                "1:t:0123456789ab:long:3:99:7",
                on_table(TablePress::LongMove(guard, 7)),
            ),
            (
                "1:play:russian",
                Press::Play(Discipline::named("russian").unwrap()),
            ),
            ("1:forget", Press::ForgetMe),
            (
                "1:help:boards:0",
                Press::Help {
                    topic: "boards".into(),
                    page: 0,
                },
            ),
            (
                "1:play:chinese-checkers",
                Press::Play(Discipline::ChineseCheckers),
            ),
        ];
        for (id, press) in cases {
            assert_eq!(press.to_string(), id);
            assert_eq!(Press::read(&format!("{id}#4")), Some(press));
        }
    }

    #[test]
    fn other_ids_mean_nothing() {
        for id in [
            "",
            "#",
            "2:forget",
            "1:on:1:forget",
            "1:t:short:accept",
            "1:t:0123456789ab",
            "1:games:-1",
            "1:t:0123456789ab:m:x:1:9-13",
        ] {
            assert_eq!(Press::read(id), None, "{id}");
        }
    }
}
