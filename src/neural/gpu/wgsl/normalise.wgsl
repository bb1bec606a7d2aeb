// Layer normalisation in place, with a workgroup for each row.

struct Numbers {
    rows: u32,
    // In vec4s.
    width: u32,
    epsilon: f32,
    // 1 to scale each row to unit length afterwards.
    makes_unit: u32,
}

@group(0) @binding(0) var<storage, read> numbers: Numbers;
// The scale, and then the shift.
@group(0) @binding(1) var<storage, read> weights: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> result: array<vec4f>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    if place_of(group) >= numbers.rows {
        return;
    }
    let width = numbers.width;
    let start = place_of(group) * width;
    let share = vec4f(0.25 / f32(width));

    var sums = vec4f();
    for (var at = thread; at < width; at += THREADS) {
        sums += result[start + at];
    }
    let mean = dot(sum_over_threads(thread, sums), share);

    var squares = vec4f();
    for (var at = thread; at < width; at += THREADS) {
        let gap = result[start + at] - mean;
        squares += gap * gap;
    }
    let factor = 1.0 / sqrt(dot(sum_over_threads(thread, squares), share) + numbers.epsilon);

    var new_squares = vec4f();
    for (var at = thread; at < width; at += THREADS) {
        let value = (result[start + at] - mean) * factor * weights[at] + weights[width + at];
        result[start + at] = value;
        new_squares += value * value;
    }
    if numbers.makes_unit == 1u {
        let row_length = sqrt(dot(sum_over_threads(thread, new_squares), vec4f(1.0)));
        for (var at = thread; at < width; at += THREADS) {
            result[start + at] /= row_length;
        }
    }
}
