//! Reads the vertices, faces and homes of a Wavefront file, and welds its seams.

use std::collections::{BTreeSet, HashMap};

use super::{
    BoardError, Hole,
    board::{MAX_HOLES, distance},
    error::LineFault,
};

/// Statements that say nothing about the board.
const IGNORED: [&str; 17] = [
    "vt",
    "vn",
    "vp",
    "l",
    "s",
    "mg",
    "usemtl",
    "mtllib",
    "usemap",
    "maplib",
    "lod",
    "bevel",
    "c_interp",
    "d_interp",
    "shadow_obj",
    "trace_obj",
    "vc",
];
/// Vertices closer than this share of the median side are one hole. Exporters round, so seams can differ a little.
const WELD: f64 = 1e-3;

/// Something read from a file, with the line that it was on.
pub struct OnLine<T> {
    pub line: usize,
    pub value: T,
}

/// A mesh whose vertices are all used and distinct, in the file's order.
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
            let added = statements.add(line, &keyword.to_ascii_lowercase(), rest);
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
            _ if IGNORED.contains(&keyword) => {}
            _ => return Err(LineFault::UnknownStatement),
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

    fn weld(self) -> Result<Mesh, BoardError> {
        let mut lists = self
            .faces
            .iter()
            .chain(self.homes.iter().map(|(_, list)| list));
        if let Some(list) = lists.find(|list| list.value.iter().any(|&i| i >= self.vertices.len()))
        {
            return Err(LineFault::BadIndex.at(list.line));
        }
        let tolerance = WELD * self.median_side().ok_or(BoardError::NoFaces)?;
        let hole_at = |holes: &[OnLine<[f64; 3]>], vertex: usize| {
            let point = self.vertices[vertex].value;
            let near = |hole: &OnLine<[f64; 3]>| distance(hole.value, point) <= tolerance;
            holes.iter().position(near).map(|hole| hole as Hole)
        };

        let used: BTreeSet<usize> = self.faces.iter().flat_map(|f| &f.value).copied().collect();
        let (mut vertices, mut holes) = (Vec::new(), HashMap::new());
        for vertex in used {
            let hole = match hole_at(&vertices, vertex) {
                Some(hole) => hole,
                None if vertices.len() == MAX_HOLES => return Err(BoardError::TooManyHoles),
                None => {
                    let OnLine { line, value } = self.vertices[vertex];
                    vertices.push(OnLine { line, value });
                    (vertices.len() - 1) as Hole
                }
            };
            holes.insert(vertex, hole);
        }

        let faces = self.faces.iter().map(|&OnLine { line, ref value }| {
            let value = corners(value.iter().map(|vertex| holes[vertex]).collect());
            let value = value.ok_or(LineFault::FlatFace.at(line))?;
            Ok(OnLine { line, value })
        });
        let faces = faces.collect::<Result<_, BoardError>>()?;

        let mut homes: Vec<Vec<Hole>> = Vec::new();
        for (number, list) in &self.homes {
            homes.resize(homes.len().max(number + 1), Vec::new());
            for &vertex in &list.value {
                let hole = holes
                    .get(&vertex)
                    .copied()
                    .or_else(|| hole_at(&vertices, vertex));
                let hole = hole.ok_or(LineFault::LooseHome.at(list.line))?;
                if !homes[*number].contains(&hole) {
                    homes[*number].push(hole);
                }
            }
        }
        Ok(Mesh {
            vertices,
            faces,
            homes,
        })
    }

    fn median_side(&self) -> Option<f64> {
        let point = |vertex: usize| self.vertices[vertex].value;
        let sides = self.faces.iter().flat_map(|face| face.value.windows(2));
        let mut lengths: Vec<f64> = sides.map(|s| distance(point(s[0]), point(s[1]))).collect();
        lengths.sort_unstable_by(f64::total_cmp);
        lengths.get(lengths.len() / 2).copied()
    }
}

/// A face's distinct corners. A quad with one side of no length, as at the pole of a globe, is a triangle.
fn corners(mut face: Vec<Hole>) -> Option<Vec<Hole>> {
    face.dedup();
    if face.first() == face.last() {
        face.pop();
    }
    let distinct = face.iter().collect::<BTreeSet<_>>().len();
    (distinct >= 3 && distinct == face.len()).then_some(face)
}
