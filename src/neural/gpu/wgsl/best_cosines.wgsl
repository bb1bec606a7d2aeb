// Each token's best cosine with any token of another text, with a workgroup for each token.

struct Token {
    // Its row in `own`.
    row: u32,
    // The other text's rows in `other`.
    other_start: u32,
    other_end: u32,
    result: u32,
}

struct Numbers {
    count: u32,
    // In vec4s.
    width: u32,
    tokens: array<Token>,
}

@group(0) @binding(0) var<storage, read> numbers: Numbers;
@group(0) @binding(1) var<storage, read> own: array<vec4f>;
@group(0) @binding(2) var<storage, read> other: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> result: array<f32>;

var<workgroup> bests: array<f32, THREADS>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    if place_of(group) >= numbers.count {
        return;
    }
    let token = numbers.tokens[place_of(group)];
    let width = numbers.width;
    var best = -1.0;
    for (var row = token.other_start + thread; row < token.other_end; row += THREADS) {
        var products = vec4f();
        for (var at = 0u; at < width; at++) {
            products += own[token.row * width + at] * other[row * width + at];
        }
        best = max(best, dot(products, vec4f(1.0)));
    }
    bests[thread] = best;
    workgroupBarrier();
    if thread == 0u {
        for (var next = 1u; next < THREADS; next++) {
            best = max(best, bests[next]);
        }
        result[token.result] = min(best, 1.0);
    }
}
