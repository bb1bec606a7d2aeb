// Attention, with a thread for four of a token's values. Softmax's peak and sum are kept as they run.

struct Numbers {
    rows: u32,
    // These two count vec4s.
    width: u32,
    head_width: u32,
    // For each row, the first row of its text and the row past its last.
    texts: array<array<u32, 2>>,
}

@group(0) @binding(0) var<storage, read> numbers: Numbers;
// Each row has its query, key and value side by side.
@group(0) @binding(1) var<storage, read> source: array<vec4f>;
@group(0) @binding(2) var<storage, read_write> result: array<vec4f>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let width = numbers.width;
    let place = place_of(group) * THREADS + thread;
    let row = place / width;
    let column = place % width;
    if row >= numbers.rows {
        return;
    }
    let head = column / numbers.head_width * numbers.head_width;
    let query = 3u * row * width + head;
    let sharpness = vec4f(1.0 / sqrt(f32(4u * numbers.head_width)));

    var peak = -1e30;
    var total = 0.0;
    var mixed = vec4f();
    for (var other = numbers.texts[row][0]; other < numbers.texts[row][1]; other++) {
        let key = (3u * other + 1u) * width;
        var products = vec4f();
        for (var at = 0u; at < numbers.head_width; at++) {
            products += source[query + at] * source[key + head + at];
        }
        let score = dot(products, sharpness);
        let higher = max(peak, score);
        let kept = exp(max(peak - higher, -80.0));
        let weight = exp(max(score - higher, -80.0));
        mixed = mixed * kept + source[key + width + column] * weight;
        total = total * kept + weight;
        peak = higher;
    }
    result[place] = mixed / total;
}
