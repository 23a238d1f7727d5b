//! The best seating of a small field, out of all that there are.

use std::collections::HashMap;

use super::field::{Cost, Field, Seating};

/// Players, as a bit for each.
type Set = u32;

/// None for a field that would take too long.
pub(super) fn best(field: &Field) -> Option<Seating> {
    let (&large, &small) = field.sizes.first().zip(field.sizes.last())?;
    let most = match (large, small) {
        (..=2, _) => 24,
        _ if large == small => 16,
        _ => 15,
    };
    if field.len() > most {
        return None;
    }
    let mut search = Search {
        field,
        small,
        known: HashMap::new(),
    };
    let mut left: Set = (1 << field.len()) - 1;
    let mut larger = field.sizes.iter().filter(|&&size| size > small).count();
    let mut seating = Vec::new();
    while left != 0 {
        let (_, table) = search.best(left, larger);
        seating.push(members(table).collect());
        left &= !table;
        larger -= table.count_ones() as usize - small;
    }
    Some(seating)
}

fn members(set: Set) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(set), |rest| Some(rest & rest.wrapping_sub(1)));
    let rests = rests.take_while(|&rest| rest != 0);
    rests.map(|rest| rest.trailing_zeros() as usize)
}

struct Search<'a> {
    field: &'a Field,
    small: usize,
    known: HashMap<(Set, usize), (Cost, Set)>,
}

impl Search<'_> {
    /// The least cost of seating `left` with so many `larger` tables, and its first player's table.
    fn best(&mut self, left: Set, larger: usize) -> (Cost, Set) {
        if left == 0 {
            return (Cost::default(), 0);
        }
        if let Some(&known) = self.known.get(&(left, larger)) {
            return known;
        }
        let (first, small) = (1 << left.trailing_zeros(), self.small);
        let mut tables = Vec::new();
        if left.count_ones() as usize > larger * (small + 1) {
            fill(first, left & !first, small - 1, &mut tables);
        }
        if larger > 0 {
            fill(first, left & !first, small, &mut tables);
        }
        let (mut best, mut players) = (None::<(Cost, Set)>, Vec::new());
        for table in tables {
            players.clear();
            players.extend(members(table));
            let own = self.field.cost(&players);
            if best.is_some_and(|(least, _)| least <= own) {
                continue;
            }
            let cost = own + self.best(left & !table, larger + small - players.len()).0;
            if best.is_none_or(|(least, _)| cost < least) {
                best = Some((cost, table));
            }
        }
        let best = best.expect("the sizes add up to the players who are left");
        self.known.insert((left, larger), best);
        best
    }
}

/// Every way to add `more` of those who are `free` to a table.
fn fill(table: Set, mut free: Set, more: usize, tables: &mut Vec<Set>) {
    if more == 0 {
        return tables.push(table);
    }
    while free != 0 {
        let next = 1 << free.trailing_zeros();
        free &= !next;
        fill(table | next, free, more - 1, tables);
    }
}
