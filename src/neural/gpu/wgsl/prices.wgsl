// Raises the price of each word on one side of a transport as far as the other side's prices allow.
// The prices' weighted sum is a lower bound on the transport's cost.

struct Word {
    // 0 for a word that takes mass, and 1 for one that gives it.
    side: u32,
    // A pair's distance lies at the sum of its two words' offsets.
    offset: u32,
    // The words on the other side of the same transport.
    others_start: u32,
    others_end: u32,
}

struct Numbers {
    count: u32,
    // The side to raise.
    side: u32,
    words: array<Word>,
}

@group(0) @binding(0) var<storage, read> numbers: Numbers;
@group(0) @binding(1) var<storage, read> distances: array<f32>;
@group(0) @binding(2) var<storage, read_write> prices: array<f32>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let place = place_of(group) * THREADS + thread;
    if place >= numbers.count {
        return;
    }
    let word = numbers.words[place];
    if word.side != numbers.side {
        return;
    }
    var price = 1e30;
    for (var other = word.others_start; other < word.others_end; other++) {
        // Side 0 goes first, while the other side's prices are still 0.
        let other_price = select(0.0, prices[other], word.side == 1u);
        price = min(price, distances[word.offset + numbers.words[other].offset] - other_price);
    }
    prices[place] = price;
}
