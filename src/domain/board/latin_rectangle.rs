//! Random Latin rectangles, built a row at a time by bipartite matching.
//!
//! A new row is a perfect matching between the columns and the symbols that each has yet to use.
//! Every column lacks equally many symbols, and every symbol is lacked by that many columns. By
//! Hall's theorem such a matching always exists, so an earlier row never has to be changed.

use rand::seq::SliceRandom;

use crate::search::Random;

/// `height` rows that each hold all the symbols `0..order`, with no symbol twice in a column.
pub fn random_rows(height: usize, order: usize, random: &mut Random) -> Vec<Vec<usize>> {
    // The matching takes what it meets first, so shuffling its inputs makes it random.
    let mut unused_by_column: Vec<Vec<usize>> = vec![(0..order).collect(); order];
    for symbols in &mut unused_by_column {
        symbols.shuffle(random);
    }
    let mut column_order: Vec<usize> = (0..order).collect();

    let mut rows = Vec::with_capacity(height);
    for _ in 0..height {
        column_order.shuffle(random);
        let row = match_row(&column_order, &unused_by_column);
        for (column, &symbol) in row.iter().enumerate() {
            unused_by_column[column].retain(|&unused| unused != symbol);
        }
        rows.push(row);
    }
    rows
}

/// A different symbol for each column, from among its unused ones, by Kuhn's algorithm.
fn match_row(column_order: &[usize], unused_by_column: &[Vec<usize>]) -> Vec<usize> {
    let order = column_order.len();
    let mut holder_by_symbol = vec![None; order];
    for &column in column_order {
        let mut is_symbol_visited = vec![false; order];
        augment(column, unused_by_column, &mut holder_by_symbol, &mut is_symbol_visited);
    }
    let mut row = vec![0; order];
    for (symbol, holder) in holder_by_symbol.into_iter().enumerate() {
        if let Some(column) = holder {
            row[column] = symbol;
        }
    }
    row
}

/// Gives `column` a symbol, if need be by moving other columns to different ones along an
/// augmenting path. Says whether there was such a path.
fn augment(
    column: usize,
    unused_by_column: &[Vec<usize>],
    holder_by_symbol: &mut [Option<usize>],
    is_symbol_visited: &mut [bool],
) -> bool {
    let symbols = &unused_by_column[column];
    if let Some(&free) = symbols.iter().find(|&&symbol| holder_by_symbol[symbol].is_none()) {
        holder_by_symbol[free] = Some(column);
        return true;
    }
    for &symbol in symbols {
        if is_symbol_visited[symbol] {
            continue;
        }
        is_symbol_visited[symbol] = true;
        if let Some(holder) = holder_by_symbol[symbol]
            && augment(holder, unused_by_column, holder_by_symbol, is_symbol_visited)
        {
            holder_by_symbol[symbol] = Some(column);
            return true;
        }
    }
    false
}
