//! What each hand wins when a street ends with cards to come: its showdowns on each run-out, hand by hand, and
//! what the [later betting](crate::later) adds.

use crate::lanes::Lanes;
use crate::later::{BANDS, Grid, Round, bands_of};
use crate::regret::Discounts;

/// The later betting sets every hand against every other. This part of them share no card.
const POSSIBLE: f32 = 0.915;

pub struct RunOuts {
    boards: Vec<Board>,
    /// Each hand's face: its two cards without their suits.
    faces: Vec<u8>,
    /// For each card, the hands that hold it.
    holders: Vec<Holders>,
    /// One over the number of run-outs that two hands can both see.
    per_board: f32,
}

/// Most hands rank as the others with their face do, so a run-out is played face by face.
struct Board {
    /// Each face, and its rank.
    faces: Vec<[u8; 2]>,
    /// Each hand that makes a flush or holds one of the cards, with its face's rank and its own.
    exceptions: Vec<(u16, [u8; 2])>,
    /// The band of each rank.
    bands: Vec<u8>,
}

impl Board {
    fn new(faces: &[u8], ranks: &[u8], weights: &[Vec<f32>; 2]) -> Board {
        let mut lowest = [0; 256];
        for (&face, &rank) in faces.iter().zip(ranks).filter(|(_, rank)| **rank > 0) {
            let lowest = &mut lowest[usize::from(face)];
            *lowest = if *lowest == 0 { rank } else { rank.min(*lowest) };
        }
        let hands =
            (0..).zip(faces.iter().zip(ranks).map(|(&face, &rank)| [lowest[usize::from(face)], rank]));
        Board {
            faces: (0..=u8::MAX).zip(lowest).filter(|&(_, rank)| rank > 0).map(Into::into).collect(),
            exceptions: hands.filter(|(_, [usual, own])| usual != own).collect(),
            bands: bands_of(ranks, weights),
        }
    }
}

/// Hands that share a card never meet, so their showdowns with each other must be taken out again.
struct Holders {
    places: Vec<usize>,
    /// For each of them and each other, the run-outs that it wins less those that it loses.
    leads: Vec<f32>,
}

impl RunOuts {
    pub fn new(hands: &[[u8; 2]], ranks: Vec<Vec<u8>>, weights: &[Vec<f32>; 2]) -> RunOuts {
        let by_hand: Vec<Vec<u8>> =
            (0..hands.len()).map(|hand| ranks.iter().map(|board| board[hand]).collect()).collect();
        let holders_of = |card: u8| {
            let places: Vec<usize> = (0..hands.len()).filter(|&hand| hands[hand].contains(&card)).collect();
            let mut leads = vec![0.0; places.len() * places.len()];
            for (row, &one) in places.iter().enumerate() {
                for (column, &other) in places[..row].iter().enumerate() {
                    let lead = f32::from(lead_of(&by_hand[one], &by_hand[other]));
                    (leads[row * places.len() + column], leads[column * places.len() + row]) = (lead, -lead);
                }
            }
            Holders { places, leads }
        };
        let holders: Vec<Holders> = (0..64).map(holders_of).filter(|it| !it.places.is_empty()).collect();
        // A run-out is open to the first hand as often as to any, and then to the second.
        let open = ranks.iter().flatten().filter(|&&rank| rank > 0).count() as f32 / hands.len() as f32;
        let blocked = (1.0 - open / ranks.len() as f32) * holders.len() as f32 / (holders.len() as f32 - 2.0);
        let face = |cards: &[u8; 2]| {
            let [one, other] = cards.map(|card| card & 15);
            one.max(other) << 4 | one.min(other)
        };
        let faces: Vec<u8> = hands.iter().map(face).collect();
        let boards = ranks.iter().map(|ranks| Board::new(&faces, ranks, weights)).collect();
        RunOuts { boards, faces, holders, per_board: 1.0 / (open * (1.0 - blocked)) }
    }

    pub fn count(&self) -> usize {
        self.boards.len()
    }

    /// Sets `won` to what each of this player's hands wins from the `rival` hands, and improves the player's
    /// strategy in the later `round`.
    pub fn play(
        &self,
        round: &mut Round,
        player: usize,
        discounts: Discounts,
        rival: &[Lanes],
        won: &mut [Lanes],
    ) {
        let stakes = round.stakes * Lanes::all(self.per_board);
        won.fill(Lanes::ZERO);
        let [mut by_rank, mut by_face, mut won_by_face] = [[Lanes::ZERO; 256]; 3];
        self.faces.iter().zip(rival).for_each(|(&face, &weight)| by_face[usize::from(face)] += weight);
        for (number, Board { faces, exceptions, bands }) in self.boards.iter().enumerate() {
            by_rank[..bands.len()].fill(Lanes::ZERO);
            faces.iter().for_each(|&[face, rank]| by_rank[usize::from(rank)] += by_face[usize::from(face)]);
            for &(hand, [usual, own]) in exceptions {
                let weight = rival[usize::from(hand)];
                by_rank[usize::from(usual)] = by_rank[usize::from(usual)] - weight;
                if own > 0 {
                    by_rank[usize::from(own)] += weight;
                }
            }

            let (mut by_band, mut lead) = ([Lanes::ZERO; BANDS], Lanes::ZERO);
            for (&band, &weight) in bands.iter().zip(&by_rank) {
                by_band[usize::from(band) % BANDS] += weight;
                lead = lead - weight;
            }
            let gains: Grid = round.gains(number, player, discounts, &by_band.map(|band| band.0));
            for (&band, figure) in bands.iter().zip(&mut by_rank).skip(1) {
                let (weight, gain) = (*figure, Lanes(gains[usize::from(band) % BANDS]));
                *figure = (lead + weight) * stakes + gain * Lanes::all(POSSIBLE * self.per_board);
                lead += weight + weight;
            }
            faces
                .iter()
                .for_each(|&[face, rank]| won_by_face[usize::from(face)] += by_rank[usize::from(rank)]);
            for &(hand, [usual, own]) in exceptions {
                won[usize::from(hand)] += by_rank[usize::from(own)] - by_rank[usize::from(usual)];
            }
        }
        won.iter_mut().zip(&self.faces).for_each(|(won, &face)| *won += won_by_face[usize::from(face)]);
        self.holders.iter().for_each(|holders| holders.take_out(stakes, rival, won));
    }
}

impl Holders {
    fn take_out(&self, stakes: Lanes, rival: &[Lanes], won: &mut [Lanes]) {
        let (count, mut weights) = (self.places.len(), [Lanes::ZERO; 52]);
        weights.iter_mut().zip(&self.places).for_each(|(weight, &place)| *weight = rival[place]);
        // Two rows at a time, so that one sum need not wait for the other.
        for (places, rows) in self.places.chunks(2).zip(self.leads.chunks(2 * count)) {
            let mut sums = [Lanes::ZERO; 2];
            for ((&weight, &first), &second) in
                weights.iter().zip(&rows[..count]).zip(&rows[rows.len() - count..])
            {
                sums[0] += weight * Lanes::all(first);
                sums[1] += weight * Lanes::all(second);
            }
            places.iter().zip(sums).for_each(|(&place, sum)| won[place] = won[place] - sum * stakes);
        }
    }
}

/// The run-outs on which one hand ranks above another, less those on which it ranks below.
fn lead_of(one: &[u8], other: &[u8]) -> i8 {
    let lead = |(&one, &other): (&u8, &u8)| {
        (i8::from(one > other) - i8::from(one < other)) * i8::from((one != 0) & (other != 0))
    };
    one.iter().zip(other).map(lead).fold(0, i8::wrapping_add)
}
