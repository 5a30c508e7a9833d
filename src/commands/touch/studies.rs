//! Reviews, analysis and puzzles on a page. They go through [`Reviews`] and [`Puzzles`], as the chat's buttons do.

use std::{sync::Arc, time::Duration};

use quick_cache::sync::Cache;

pub use crate::commands::review::Pace;
use crate::{
    chat::Profiles,
    commands::{
        puzzle::Puzzles,
        review::Reviews,
        support::{Asker, Parts},
    },
    live::{Links, Pass, Timekeeper, Token},
    rules::Game,
    store::records::{Link, Opening, Target},
    table::{ChannelId, Table, TableId},
    view::{
        Act, Language, Press, Problem, ReviewSource, Spot, Study,
        puzzle::Sitting,
        review::Easel,
        touch::{Cast, Gauge, Slide, Wish},
    },
};

/// How long a game's analysis is waited for before its page is looked at again.
const GLANCE: Duration = Duration::from_millis(500);
const BOOKMARKS: usize = 4096;

pub struct Studies {
    reviews: Arc<Reviews>,
    puzzles: Arc<Puzzles>,
    profiles: Arc<Profiles>,
    links: Arc<Links>,
    time: Arc<Timekeeper>,
    /// Where each link's page last stood, by its hash, for a page that is loaded again.
    bookmarks: Cache<String, Wish>,
}

/// What one page keeps from slide to slide.
#[derive(Clone)]
pub struct Desk {
    language: Language,
    asker: Asker,
    /// The puzzle, on a puzzle's page.
    sitting: Option<Sitting>,
    /// The players of the reviewed game, whose names stay while it is explored.
    cast: Option<Cast>,
}

pub type Turned = Result<(Desk, Slide), Problem>;

impl Studies {
    pub fn new(parts: &Parts) -> Self {
        Self {
            reviews: parts.reviews.clone(),
            puzzles: parts.puzzles.clone(),
            profiles: parts.profiles.clone(),
            links: parts.links.clone(),
            time: parts.time.clone(),
            bookmarks: Cache::new(BOOKMARKS),
        }
    }

    /// A link that opens at what `shown` shows. A study that would be refused gets none.
    pub async fn issue(
        &self,
        asker: Asker,
        language: Language,
        shown: &Press,
    ) -> Result<Token, Problem> {
        if let Press::Study(study) = shown {
            self.reviews.position(asker, study).await?;
        }
        let target = self.target(shown, asker.channel);
        Ok(self
            .links
            .issue_to(asker.user, language, asker.guild, target)
            .await?)
    }

    /// A link to the review of the finished game that `pass` is for.
    pub async fn review(&self, pass: &Pass, table: &Table) -> Result<Token, Problem> {
        table.outcome().ok_or(Problem::StillRunning)?;
        let start = Study::of(Spot::Step(ReviewSource::Stored(table.id), 0));
        let target = self.target(&Press::Study(start), table.channel);
        pass.branch(target).await?.ok_or(Problem::UnknownButton)
    }

    pub fn has_lapsed(&self, link: &Link) -> bool {
        link.opening().is_some_and(|it| self.links.has_lapsed(it))
    }

    /// A page's first slide: where its link was left, or else where it begins.
    pub async fn open(&self, language: Language, link: &Link) -> Turned {
        let opening = link.opening().ok_or(Problem::UnknownButton)?;
        let desk = Desk {
            language,
            asker: Asker {
                user: link.user,
                guild: link.guild,
                channel: opening.channel,
            },
            sitting: None,
            cast: None,
        };
        let start = Wish::Press(Press::read(&opening.button).ok_or(Problem::UnknownButton)?);
        let opened = self.turn(desk.clone(), start, Pace::Prompt).await;
        let Some(bookmark) = self.bookmarks.get(&link.hash) else {
            return opened;
        };
        // The start is looked at even so, for the players and the way up that only it has.
        let (desk, bottom) = match &opened {
            Ok((desk, slide)) => (desk.clone(), slide.bottom),
            Err(_) => (desk, None),
        };
        let Ok((desk, mut slide)) = self.turn(desk, bookmark, Pace::Prompt).await else {
            return opened;
        };
        slide.bottom = slide.bottom.or(bottom);
        Ok((desk, slide))
    }

    pub fn bookmark(&self, link: &Link, desk: &Desk, slide: &Slide) {
        let puzzle = desk.sitting.as_ref().map(|it| Wish::Press(it.again()));
        let wish = puzzle.unwrap_or_else(|| slide.here.clone());
        self.bookmarks.insert(link.hash.clone(), wish);
    }

    /// With [`Pace::Prompt`] the slide may be unfinished, and its `here` is then to be asked for patiently.
    pub async fn turn(&self, mut desk: Desk, wish: Wish, pace: Pace) -> Turned {
        let mut slide = match wish {
            Wish::Press(Press::Study(study)) => self.study(&desk, &study, pace, None).await?,
            Wish::Explore(exploration, then) => {
                let exploration = Arc::unwrap_or_clone(exploration);
                let mut study =
                    Study::of(self.reviews.explore(desk.asker.user, exploration).await?);
                study.act = then.map_or(Act::Show, Act::Move);
                self.study(&desk, &study, pace, None).await?
            }
            Wish::Rewind(end, ply) => {
                let (spot, whole) = self.reviews.rewind(end, ply)?;
                let further = Some((end, &whole));
                self.study(&desk, &Study::of(spot), pace, further).await?
            }
            Wish::Press(press) => {
                let pressed = self.puzzles.press(desk.asker, &press).await;
                let ply = (desk.sitting.insert(pressed.ok_or(Problem::UnknownButton)??)).ply();
                self.puzzle(&desk, ply, pace).await?
            }
            Wish::Puzzle(ply) => self.puzzle(&desk, ply, pace).await?,
        };
        desk.cast = slide.cast.take().or(desk.cast);
        slide.cast.clone_from(&desk.cast);
        Ok((desk, slide))
    }

    async fn study(
        &self,
        desk: &Desk,
        study: &Study,
        pace: Pace,
        further: Option<(TableId, &Game)>,
    ) -> Result<Slide, Problem> {
        let Desk {
            language, asker, ..
        } = *desk;
        if let (Spot::Step(source, _), Pace::Patient) = (&study.spot, pace) {
            let (_, analysis) = self.reviews.analysed(asker, *source).await?;
            let _slow = tokio::time::timeout(GLANCE, analysis).await;
        }
        let (study, sight) = self.reviews.look(asker, study, pace).await?;
        let easel = Easel {
            language,
            profile: &self.profiles.get(asker.user).await,
            study: &study,
            offers_board: false,
        };
        let mut slide = sight.slide(easel, asker.user, further);
        if let Some(sitting) = &desk.sitting {
            slide.offer_puzzle(language, sitting.ply());
        }
        Ok(slide)
    }

    async fn puzzle(&self, desk: &Desk, ply: usize, pace: Pace) -> Result<Slide, Problem> {
        let sitting = desk.sitting.as_ref().ok_or(Problem::UnknownButton)?;
        let mut slide = sitting.slide(desk.language, ply);
        match (sitting.open_position(slide.ply), pace) {
            (None, _) => {}
            (Some(_), Pace::Prompt) => slide.is_unfinished = true,
            (Some(game), Pace::Patient) => {
                let appraisal = self.reviews.appraise(desk.asker.user, &game).await?;
                slide.gauge = Gauge::of(desk.language, &game, appraisal.map(|it| it.worth.score));
            }
        }
        Ok(slide)
    }

    fn target(&self, shown: &Press, channel: ChannelId) -> Target {
        let opening = Opening {
            button: shown.to_string(),
            channel,
            issued: self.time.wall(),
        };
        match shown {
            Press::Puzzle(..) => Target::Puzzle(opening),
            _ => Target::Review(opening),
        }
    }
}
