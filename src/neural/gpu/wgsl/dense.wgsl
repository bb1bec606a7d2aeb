// A matrix product with its bias. A workgroup makes 8 rows by 32 columns. Its threads also share out the inputs,
// eight ways, so that a single short text still keeps thousands of threads busy.

struct Numbers {
    rows: u32,
    // These two count vec4s.
    inputs: u32,
    outputs: u32,
    // What follows the product, as `Finish` in encoder.rs numbers it.
    finish: u32,
}

@group(0) @binding(0) var<storage, read> numbers: Numbers;
// [inputs, outputs], and then the bias.
@group(0) @binding(1) var<storage, read> weights: array<vec4f>;
@group(0) @binding(2) var<storage, read> source: array<vec4f>;
@group(0) @binding(3) var<storage, read_write> result: array<vec4f>;

const SIDE = 8u;
// For each thread, its column's partial sums in the eight rows.
var<workgroup> shares: array<array<mat4x4f, 2>, THREADS>;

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

// Some drivers' tanh overflows, so its argument is capped.
fn gelu_by_tanh(value: vec4f) -> vec4f {
    let inner = 0.79788456 * (value + 0.044715 * value * value * value);
    return 0.5 * value * (1.0 + tanh(clamp(inner, vec4f(-10.0), vec4f(10.0))));
}

// A row past the last repeats it.
fn four_rows(row: u32, input: u32) -> mat4x4f {
    let at = min(row + vec4u(0u, 1u, 2u, 3u), vec4u(numbers.rows - 1u)) * numbers.inputs + input;
    return mat4x4f(source[at.x], source[at.y], source[at.z], source[at.w]);
}

fn four_inputs(input: u32, column: u32) -> mat4x4f {
    let at = (4u * input + vec4u(0u, 1u, 2u, 3u)) * numbers.outputs + column;
    return mat4x4f(weights[at.x], weights[at.y], weights[at.z], weights[at.w]);
}

@compute @workgroup_size(THREADS)
fn main(@builtin(workgroup_id) group: vec3u, @builtin(local_invocation_index) thread: u32) {
    let tiles_across = (numbers.outputs + SIDE - 1u) / SIDE;
    let first_row = place_of(group) / tiles_across * SIDE;
    let column = place_of(group) % tiles_across * SIDE + thread % SIDE;
    let share = thread / SIDE;

    var top = mat4x4f();
    var bottom = mat4x4f();
    for (var input = share; input < numbers.inputs; input += SIDE) {
        let block = four_inputs(input, min(column, numbers.outputs - 1u));
        top += block * four_rows(first_row, input);
        bottom += block * four_rows(first_row + 4u, input);
    }
    shares[thread][0] = top;
    shares[thread][1] = bottom;
    workgroupBarrier();

    // Each thread now finishes one row of its column.
    let row = first_row + share;
    if row >= numbers.rows || column >= numbers.outputs {
        return;
    }
    var value = weights[4u * numbers.inputs * numbers.outputs + column];
    for (var other = thread % SIDE; other < THREADS; other += SIDE) {
        value += shares[other][share / 4u][share % 4u];
    }
    let at = row * numbers.outputs + column;
    switch numbers.finish {
        case 1u: { value += result[at]; }
        case 2u: { value = gelu(value); }
        case 3u: { value = gelu_by_tanh(value); }
        case 4u: { value = max(value, vec4f()); }
        default: {}
    }
    result[at] = value;
}
