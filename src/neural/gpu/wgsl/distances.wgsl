// The Euclidean distance of each of some vectors to each of some others, with a thread for each distance.
// Differences are squared, and not products subtracted, so that a word is at exactly 0 from itself.

struct Numbers {
    rows: u32,
    columns: u32,
    width: u32,
}

@group(0) @binding(0) var<storage, read> numbers: Numbers;
// [rows, width]
@group(0) @binding(1) var<storage, read> of_rows: array<f32>;
// [width, columns], so that neighbouring threads read neighbouring values.
@group(0) @binding(2) var<storage, read> of_columns: array<f32>;
@group(0) @binding(3) var<storage, read_write> result: array<f32>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let place = place_of(group) * THREADS + thread;
    let row = place / numbers.columns;
    let column = place % numbers.columns;
    if row >= numbers.rows {
        return;
    }
    var square = 0.0;
    for (var at = 0u; at < numbers.width; at++) {
        let gap = of_rows[row * numbers.width + at] - of_columns[at * numbers.columns + column];
        square += gap * gap;
    }
    result[place] = sqrt(square);
}
