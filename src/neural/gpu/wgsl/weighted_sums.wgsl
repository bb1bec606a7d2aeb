// The weighted sum of each run of values, with a thread for each run.

struct Numbers {
    count: u32,
    // Where each run starts, and then where the last one ends.
    edges: array<u32>,
}

@group(0) @binding(0) var<storage, read> numbers: Numbers;
@group(0) @binding(1) var<storage, read> values: array<f32>;
@group(0) @binding(2) var<storage, read> weights: array<f32>;
@group(0) @binding(3) var<storage, read_write> result: array<f32>;

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let run = place_of(group) * THREADS + thread;
    if run >= numbers.count {
        return;
    }
    var sum = 0.0;
    for (var at = numbers.edges[run]; at < numbers.edges[run + 1u]; at++) {
        sum += values[at] * weights[at];
    }
    result[run] = sum;
}
