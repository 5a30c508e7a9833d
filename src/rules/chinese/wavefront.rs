//! Reads the vertices, faces and homes of a Wavefront file, welds its seams, and skips what adds nothing to a board.

use std::collections::{BTreeSet, HashMap, HashSet};

use super::{
    BoardError, Hole,
    board::{MAX_HOLES, distance, distinct},
    error::LineFault,
    overlap::{self, Cover},
};

/// Vertices closer than this share of the median side are one hole. Exporters round, so seams can differ a little.
const WELD: f64 = 1e-3;

/// Something read from a file, with the line that it was on.
pub struct OnLine<T> {
    pub line: usize,
    pub value: T,
}

/// A mesh whose vertices are all used and distinct, in the file's order, and whose faces are distinct too.
pub struct Mesh {
    pub vertices: Vec<OnLine<[f64; 3]>>,
    pub faces: Vec<OnLine<Vec<Hole>>>,
    /// Empty unless the file names them.
    pub homes: Vec<Vec<Hole>>,
}

#[derive(Default)]
struct Statements {
    vertices: Vec<OnLine<[f64; 3]>>,
    faces: Vec<OnLine<Vec<usize>>>,
    /// Each home's number, from 0, and some of its vertices.
    homes: Vec<(usize, OnLine<Vec<usize>>)>,
    /// The number in the current group's name, if that is a home's.
    group: Option<usize>,
}

/// The holes that the vertices of some faces make.
struct Welded {
    /// The first vertex of each.
    holes: Vec<OnLine<[f64; 3]>>,
    /// By vertex.
    hole_of: HashMap<usize, usize>,
    tolerance: f64,
}

/// Takes the numbered lines that are neither blank nor comments.
pub fn read<'a>(mut lines: impl Iterator<Item = (usize, &'a str)>) -> Result<Mesh, BoardError> {
    let mut statements = Statements::default();
    while let Some((line, mut text)) = lines.next() {
        let mut words = Vec::new();
        while let Some(continued) = text.strip_suffix('\\') {
            words.extend(continued.split_whitespace());
            text = lines.next().map_or("", |(_, next)| next);
        }
        words.extend(text.split_whitespace());
        if let Some((keyword, rest)) = words.split_first() {
            // Files that were joined together have a byte order mark at each join.
            let keyword = keyword.trim_start_matches('\u{feff}').to_ascii_lowercase();
            let added = statements.add(line, &keyword, rest);
            added.map_err(|fault| fault.at(line))?;
        }
    }
    statements.weld()
}

impl Statements {
    fn add(&mut self, line: usize, keyword: &str, words: &[&str]) -> Result<(), LineFault> {
        match keyword {
            "v" => {
                // Some exporters write the decimal comma of the user's language.
                let number = |axis: usize| {
                    let parsed = words.get(axis)?.replace(',', ".").parse::<f64>();
                    parsed.ok().filter(|x| x.abs() < 1e100)
                };
                let [Some(x), Some(y), Some(z)] = [0, 1, 2].map(number) else {
                    return Err(LineFault::BadVertex);
                };
                let value = [x, y, z];
                self.vertices.push(OnLine { line, value });
            }
            "f" if matches!(words.len(), 3 | 4) => self.faces.push(self.indices(line, words)?),
            "f" if words.len() < 3 => return Err(LineFault::TooFewCorners),
            "f" => return Err(LineFault::Corners(words.len())),
            "p" => match self.group {
                Some(home @ 1..=6) => self.homes.push((home - 1, self.indices(line, words)?)),
                Some(_) => return Err(LineFault::HomeNumber),
                None => {}
            },
            "g" | "o" => {
                let home =
                    |name: &str| name.to_ascii_lowercase().strip_prefix("home")?.parse().ok();
                let mut names = words.iter();
                self.group = home(&words.concat()).or_else(|| names.find_map(|name| home(name)));
            }
            // To skip a damaged vertex or face would give another board without a word.
            _ if is_damaged(keyword) => return Err(LineFault::DamagedStatement),
            _ => {}
        }
        Ok(())
    }

    /// Reads `v`, `v/vt` or `v/vt/vn`, counted from 1, or backwards from the latest vertex.
    fn indices(&self, line: usize, words: &[&str]) -> Result<OnLine<Vec<usize>>, LineFault> {
        let index = |word: &&str| match word.split('/').next()?.parse::<isize>().ok()? {
            back @ ..0 => self.vertices.len().checked_add_signed(back),
            number => number.unsigned_abs().checked_sub(1),
        };
        let value = words.iter().map(index).collect::<Option<_>>();
        let value = value.ok_or(LineFault::BadIndex)?;
        Ok(OnLine { line, value })
    }

    fn weld(mut self) -> Result<Mesh, BoardError> {
        let mut lists = self
            .faces
            .iter()
            .chain(self.homes.iter().map(|(_, list)| list));
        if let Some(list) = lists.find(|list| list.value.iter().any(|&i| i >= self.vertices.len()))
        {
            return Err(LineFault::BadIndex.at(list.line));
        }
        // The holes are found twice, so that a skipped face has no say in which there are, or in their order.
        let (all, mut seen) = (self.welded(2 * MAX_HOLES)?, HashSet::new());
        self.faces.retain(|face| {
            let corners = all.corners(&face.value);
            corners.is_some_and(|corners| seen.insert(BTreeSet::from_iter(corners)))
        });
        // Shapes have a say only in a mesh that is no board as it stands, so one that is keeps its faces.
        let corners = |face: &OnLine<Vec<usize>>| all.corners(&face.value);
        if overlap::is_crowded(self.faces.iter().filter_map(corners)) {
            let (mut cover, place) = (Cover::default(), |hole: usize| all.holes[hole].value);
            (self.faces).retain(|face| {
                corners(face).is_some_and(|face| cover.add(&face, place, all.tolerance))
            });
        }
        let welded = self.welded(MAX_HOLES)?;
        let faces = self.faces.iter().filter_map(|&OnLine { line, ref value }| {
            let corners = welded.corners(value)?.into_iter();
            let value = corners.map(|hole| hole as Hole).collect();
            Some(OnLine { line, value })
        });
        let faces: Vec<_> = faces.collect();
        if faces.is_empty() {
            return Err(BoardError::NoFaces);
        }

        let mut homes: Vec<Vec<Hole>> = Vec::new();
        for (number, list) in &self.homes {
            homes.resize(homes.len().max(number + 1), Vec::new());
            for &vertex in &list.value {
                let hole = (welded.hole_of.get(&vertex).copied())
                    .or_else(|| welded.hole_at(self.vertices[vertex].value));
                let hole = hole.ok_or(LineFault::LooseHome.at(list.line))? as Hole;
                if !homes[*number].contains(&hole) {
                    homes[*number].push(hole);
                }
            }
        }
        Ok(Mesh {
            vertices: welded.holes,
            faces,
            homes,
        })
    }

    /// Stops at `most` holes, since every vertex is compared with each.
    fn welded(&self, most: usize) -> Result<Welded, BoardError> {
        let mut welded = Welded {
            holes: Vec::new(),
            hole_of: HashMap::new(),
            tolerance: WELD * self.median_side().ok_or(BoardError::NoFaces)?,
        };
        let used: BTreeSet<usize> = self.faces.iter().flat_map(|f| &f.value).copied().collect();
        for vertex in used {
            let OnLine { line, value } = self.vertices[vertex];
            let hole = welded.hole_at(value).unwrap_or_else(|| {
                welded.holes.push(OnLine { line, value });
                welded.holes.len() - 1
            });
            if hole == most {
                return Err(BoardError::TooManyHoles);
            }
            welded.hole_of.insert(vertex, hole);
        }
        Ok(welded)
    }

    fn median_side(&self) -> Option<f64> {
        let point = |vertex: usize| self.vertices[vertex].value;
        let sides = self.faces.iter().flat_map(|face| face.value.windows(2));
        let mut lengths: Vec<f64> = sides.map(|s| distance(point(s[0]), point(s[1]))).collect();
        lengths.sort_unstable_by(f64::total_cmp);
        lengths.get(lengths.len() / 2).copied()
    }
}

impl Welded {
    fn hole_at(&self, point: [f64; 3]) -> Option<usize> {
        let near = |hole: &OnLine<[f64; 3]>| distance(hole.value, point) <= self.tolerance;
        self.holes.iter().position(near)
    }

    /// A face's distinct corners, or `None` if it has no area. A quad with one side of no length, as at the pole of a
    /// globe, is a triangle.
    fn corners(&self, vertices: &[usize]) -> Option<Vec<usize>> {
        let mut face: Vec<usize> = vertices.iter().map(|vertex| self.hole_of[vertex]).collect();
        face.dedup();
        if face.first() == face.last() {
            face.pop();
        }
        (face.len() >= 3 && distinct(&face)).then_some(face)
    }
}

/// Whether the first word of a line is a number, or a `v` or an `f` that has run into one or has marks before it.
fn is_damaged(word: &str) -> bool {
    let is_mark = |letter: char| !letter.is_ascii_alphanumeric();
    let word = word.trim_start_matches(is_mark);
    let rest = word.strip_prefix(['v', 'f']);
    let digits = rest.unwrap_or(word).trim_start_matches(is_mark);
    rest.is_some() && digits.is_empty() || digits.starts_with(|mark: char| mark.is_ascii_digit())
}
