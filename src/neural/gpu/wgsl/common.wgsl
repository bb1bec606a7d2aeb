// What every kernel starts with. The two constants are those of kernel.rs.

const THREADS = 64u;
const GRID_WIDTH = 32768u;

// The workgroup's place in the list that the grid was folded from. The last line may run past the list's end.
fn place_of(group: vec3u) -> u32 {
    return group.y * GRID_WIDTH + group.x;
}

var<workgroup> partial_sums: array<vec4f, THREADS>;

// Gives every thread the sum of all their values. The order is fixed, so a run repeats exactly.
fn sum_over_threads(thread: u32, value: vec4f) -> vec4f {
    workgroupBarrier();
    partial_sums[thread] = value;
    workgroupBarrier();
    var sum = vec4f();
    for (var other = 0u; other < THREADS; other++) {
        sum += partial_sums[other];
    }
    return sum;
}

