// The encoder's three kernels. All sizes count vec4s, and no kernel depends on a text's length,
// so these are the only pipelines that a model ever needs.

struct Step {
    inputs: u32,
    outputs: u32,
    // What follows a product: 0 nothing, 1 GELU, 2 adding it to what the result holds.
    finish: u32,
    epsilon: f32,
}

struct Batch {
    rows: u32,
    // For each row, the first row of its text and the row past its last.
    texts: array<vec2u>,
}

@group(0) @binding(0) var<uniform> step: Step;
@group(0) @binding(1) var<storage, read> batch: Batch;
@group(0) @binding(2) var<storage, read> weights: array<vec4f>;
@group(0) @binding(3) var<storage, read> source: array<vec4f>;
@group(0) @binding(4) var<storage, read_write> result: array<vec4f>;

// Abramowitz and Stegun's 7.1.28, capped where the power would overflow.
fn gelu(value: vec4f) -> vec4f {
    let x = min(abs(value) * 0.70710678, vec4f(6.0));
    let tail = 0.0001520143 + x * (0.0002765672 + x * 0.0000430638);
    var power = 1.0 + x * (0.0705230784 + x * (0.0422820123 + x * (0.0092705272 + x * tail)));
    power *= power;
    power *= power;
    power *= power;
    power *= power;
    return 0.5 * (value + abs(value) - abs(value) / power);
}

fn four_rows(at: u32) -> mat4x4f {
    return mat4x4f(source[at], source[at + step.inputs], source[at + 2u * step.inputs], source[at + 3u * step.inputs]);
}

fn four_inputs(at: u32) -> mat4x4f {
    let next = step.outputs;
    return mat4x4f(weights[at], weights[at + next], weights[at + 2u * next], weights[at + 3u * next]);
}

fn put(row: u32, column: u32, sums: mat4x4f) {
    let bias = weights[4u * step.inputs * step.outputs + column];
    var block = sums;
    for (var below = 0u; below < 4u; below++) {
        let at = (row + below) * step.outputs + column;
        var value = block[below] + bias;
        if step.finish == 1u {
            value = gelu(value);
        } else if step.finish == 2u {
            value += result[at];
        }
        result[at] = value;
    }
}

// Each invocation keeps 8 rows by 8 columns in registers. The weights are [inputs, outputs], and then the bias.
@compute @workgroup_size(16, 2)
fn dense(@builtin(global_invocation_id) id: vec3u) {
    let row = 8u * id.y;
    let left = id.x;
    let right = id.x + step.outputs / 2u;
    if row >= batch.rows || right >= step.outputs {
        return;
    }
    var top_left = mat4x4f();
    var top_right = mat4x4f();
    var bottom_left = mat4x4f();
    var bottom_right = mat4x4f();
    for (var input = 0u; input < step.inputs; input++) {
        let top = four_rows(row * step.inputs + input);
        let bottom = four_rows((row + 4u) * step.inputs + input);
        let of_left = four_inputs(4u * input * step.outputs + left);
        let of_right = four_inputs(4u * input * step.outputs + right);
        top_left += of_left * top;
        top_right += of_right * top;
        bottom_left += of_left * bottom;
        bottom_right += of_right * bottom;
    }
    put(row, left, top_left);
    put(row, right, top_right);
    put(row + 4u, left, bottom_left);
    put(row + 4u, right, bottom_right);
}

// In place, a row for each invocation. The weights are the scale, and then the shift.
@compute @workgroup_size(32)
fn normalise(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= batch.rows {
        return;
    }
    let start = id.x * step.outputs;
    let share = vec4f(0.25 / f32(step.outputs));
    var sums = vec4f();
    for (var at = 0u; at < step.outputs; at++) {
        sums += result[start + at];
    }
    let mean = dot(sums, share);
    var squares = vec4f();
    for (var at = 0u; at < step.outputs; at++) {
        let gap = result[start + at] - mean;
        squares += gap * gap;
    }
    let factor = 1.0 / sqrt(dot(squares, share) + step.epsilon);
    for (var at = 0u; at < step.outputs; at++) {
        result[start + at] = (result[start + at] - mean) * factor * weights[at] + weights[step.outputs + at];
    }
}

// One token's 16 values of one head, with softmax's peak and sum kept as they run. `inputs` is a head's width.
@compute @workgroup_size(32)
fn attend(@builtin(global_invocation_id) id: vec3u) {
    if id.x >= batch.rows {
        return;
    }
    let width = step.outputs;
    let own = 4u * id.y;
    let head = own / step.inputs * step.inputs;
    let query = 3u * id.x * width + head;
    let sharpness = vec4f(1.0 / sqrt(f32(4u * step.inputs)));
    var peak = -1e30;
    var total = 0.0;
    var mixed = mat4x4f();
    for (var other = batch.texts[id.x].x; other < batch.texts[id.x].y; other++) {
        let key = (3u * other + 1u) * width;
        var products = vec4f();
        for (var at = 0u; at < step.inputs; at++) {
            products += source[query + at] * source[key + head + at];
        }
        let score = dot(products, sharpness);
        let higher = max(peak, score);
        let kept = exp(max(peak - higher, -80.0));
        let weight = exp(max(score - higher, -80.0));
        let value = key + width + own;
        mixed = mixed * kept + mat4x4f(source[value], source[value + 1u], source[value + 2u], source[value + 3u]) * weight;
        total = total * kept + weight;
        peak = higher;
    }
    for (var at = 0u; at < 4u; at++) {
        result[id.x * width + own + at] = mixed[at] / total;
    }
}
