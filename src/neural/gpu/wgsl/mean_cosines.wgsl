// The cosine of a turn's vector with the sum of its partners' vectors, with a workgroup for each turn.

struct Numbers {
    count: u32,
    width: u32,
    // Where each turn's list starts in this array, and then where the last one ends. The lists follow.
    // A list has the turn's row, and then its partners'.
    lists: array<u32>,
}

@group(0) @binding(0) var<storage, read> numbers: Numbers;
@group(0) @binding(1) var<storage, read> vectors: array<f32>;
@group(0) @binding(2) var<storage, read_write> result: array<f32>;

// Stands for a cosine that does not exist, since a kernel cannot be relied on to give NaN.
const NO_COSINE = 2.0;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let turn = place_of(group);
    if turn >= numbers.count {
        return;
    }
    let start = numbers.lists[turn];
    let end = numbers.lists[turn + 1u];
    var sums = vec4f();
    for (var column = thread; column < numbers.width; column += THREADS) {
        let own = vectors[numbers.lists[start] * numbers.width + column];
        var history = 0.0;
        for (var at = start + 1u; at < end; at++) {
            history += vectors[numbers.lists[at] * numbers.width + column];
        }
        sums += vec4f(own * history, own * own, history * history, 0.0);
    }
    let totals = sum_over_threads(thread, sums);
    if thread == 0u {
        let lengths = sqrt(totals.y) * sqrt(totals.z);
        result[turn] = select(NO_COSINE, totals.x / lengths, lengths > 0.0);
    }
}
