//! The command list, as data that each adapter presents in its own way.

/// A slash command.
#[derive(Clone, Copy, Debug)]
pub struct Command {
    pub name: &'static str,
    pub about: &'static str,
    pub options: &'static [CommandOption],
    /// Offered only in servers, to those with Manage Messages.
    pub for_moderators: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct CommandOption {
    pub name: &'static str,
    pub about: &'static str,
    pub kind: OptionKind,
    pub required: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum OptionKind {
    Text,
    /// Text with autocomplete.
    Suggested,
    /// One of these (value, label) pairs.
    Choice(&'static [(&'static str, &'static str)]),
    Integer {
        min: i64,
        max: i64,
    },
    /// One of these numbers.
    IntegerChoice(&'static [i64]),
    Flag,
    Person,
    Upload,
}

use OptionKind::{Choice, Flag, Integer, IntegerChoice, Person, Suggested, Text, Upload};

const fn command(
    name: &'static str,
    about: &'static str,
    options: &'static [CommandOption],
) -> Command {
    Command {
        name,
        about,
        options,
        for_moderators: false,
    }
}

const fn option(name: &'static str, about: &'static str, kind: OptionKind) -> CommandOption {
    CommandOption {
        name,
        about,
        kind,
        required: false,
    }
}

const GAMES: OptionKind = Choice(&[
    ("checkers", "Checkers"),
    ("chinese-checkers", "Chinese checkers"),
]);
const OPPONENT: CommandOption = option(
    "opponent",
    "Who to challenge. Leave it out to play the bot; pick yourself to play both sides",
    Person,
);
const LEVEL: CommandOption = option(
    "level",
    "How well the bot plays (default: medium)",
    Choice(&[
        ("beginner", "Beginner"),
        ("easy", "Easy"),
        ("medium", "Medium"),
        ("hard", "Hard"),
        ("expert", "Expert"),
        ("master", "Master"),
    ]),
);
const FIRST: CommandOption = option(
    "first",
    "Who plays Red, which usually starts (default: random in a challenge, else you)",
    Choice(&[
        ("me", "Me"),
        ("opponent", "My opponent"),
        ("random", "Random"),
    ]),
);
const CLOCK: CommandOption = option(
    "clock",
    "Time for each move (default: 1 day, or 7 days against the bot)",
    Choice(&[
        ("1m", "1 minute"),
        ("5m", "5 minutes"),
        ("1h", "1 hour"),
        ("1d", "1 day"),
        ("3d", "3 days"),
        ("7d", "7 days"),
    ]),
);
const OPEN: CommandOption = option("open", "Let anyone here accept the challenge", Flag);
const RATED: CommandOption = option(
    "rated",
    "False for a casual game that changes no rating",
    Flag,
);
const PLAYERS: CommandOption = option(
    "players",
    "How many play (default: 2)",
    IntegerChoice(&[2, 3, 4, 6]),
);
const BOARD: CommandOption = option(
    "board",
    "The board: star (default), sphere, ring and more",
    Suggested,
);
const GAME_ID: CommandOption = option("game", "Which game (default: your latest here)", Suggested);

pub const COMMANDS: &[Command] = &[
    command(
        "checkers",
        "Play checkers with a friend or the bot",
        &[
            OPPONENT,
            LEVEL,
            FIRST,
            CLOCK,
            OPEN,
            RATED,
            option(
                "rules",
                "Tournament rules add a random opening, and draws that can be claimed",
                Choice(&[("standard", "Standard"), ("tournament", "Tournament")]),
            ),
            option(
                "position",
                "Start from a set-up, as a FEN such as B:W21,22,K23:B1,2",
                Text,
            ),
        ],
    ),
    command(
        "chinese-checkers",
        "Play Chinese checkers with friends or bots, on a star, a sphere or another board",
        &[
            OPPONENT,
            LEVEL,
            FIRST,
            CLOCK,
            OPEN,
            RATED,
            PLAYERS,
            BOARD,
            option(
                "pegs",
                "Pegs each, for two players: up to a fifth of the holes",
                Integer { min: 1, max: 51 },
            ),
        ],
    ),
    command(
        "move",
        "Type a move in your game here",
        &[CommandOption {
            required: true,
            ..option("move", "Such as 11-15 or c3-e7", Suggested)
        }],
    ),
    command(
        "board",
        "Bring a game's board down to the bottom of the chat",
        &[option("player", "Whose game (default: yours)", Person)],
    ),
    command("draw", "Offer, accept or claim a draw", &[]),
    command("resign", "Give up your game here", &[]),
    command(
        "hint",
        "See privately what the bot would play. Your opponent is told",
        &[],
    ),
    command("undo", "Take back your last move, or ask to", &[]),
    command("export", "Get a game's record as a PDN file", &[GAME_ID]),
    command(
        "review",
        "Step through a finished game and see its mistakes",
        &[
            GAME_ID,
            option("pdn", "A game's record, pasted", Text),
            option("file", "A PDN file, up to 1 MB", Upload),
        ],
    ),
    command(
        "watch",
        "Watch bots play each other",
        &[
            option("game", "Which game (default: checkers)", GAMES),
            LEVEL,
            BOARD,
            PLAYERS,
        ],
    ),
    command(
        "opening",
        "See the best opening on a Chinese checkers board",
        &[
            BOARD,
            option(
                "moves",
                "How many moves (default: 5)",
                Integer { min: 1, max: 99 },
            ),
        ],
    ),
    command("puzzle", "Solve today's checkers puzzle", &[]),
    command("games", "List your running games, everywhere", &[]),
    command(
        "stats",
        "See a player's ratings and results in this server",
        &[option("player", "Whose (default: yours)", Person)],
    ),
    command(
        "leaderboard",
        "See this server's ratings",
        &[option("game", "Which game (default: checkers)", GAMES)],
    ),
    command(
        "settings",
        "Choose how boards look, and whether you are pinged",
        &[],
    ),
    command(
        "forget-me",
        "Remove your name and id from everything that kingme stores",
        &[],
    ),
    command(
        "help",
        "Learn the games and the commands",
        &[option(
            "topic",
            "What to learn",
            Choice(&[
                ("commands", "Commands"),
                ("checkers", "How to play checkers"),
                ("chinese-checkers", "How to play Chinese checkers"),
                ("boards", "The sphere and other boards"),
                ("draws", "Draws and clocks"),
                ("ratings", "Ratings, hints and reviews"),
                ("privacy", "Privacy"),
            ]),
        )],
    ),
    Command {
        for_moderators: true,
        ..command(
            "end-game",
            "End a game that you are not playing in, unrated",
            &[option(
                "player",
                "One of its players (needed if there are several games here)",
                Person,
            )],
        )
    },
];
