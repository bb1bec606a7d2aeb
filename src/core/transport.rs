//! Exact optimal transport by the network simplex method.

/// Mass moved from a source to a sink. The masses of a plan sum to 1.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Flow {
    pub source: usize,
    pub sink: usize,
    pub mass: f64,
}

#[derive(Debug, Clone)]
pub struct Plan {
    pub cost: f64,
    pub flows: Vec<Flow>,
}

/// Minimises `Σ mass(i, j) · costs[i · sinks.len() + j]` over masses of 0 or more whose row sums are
/// `sources / Σ sources` and whose column sums are `sinks / Σ sinks`.
///
/// Both sides must be non-empty with positive counts, and the costs finite.
pub fn solve(sources: &[u32], sinks: &[u32], costs: &[f32]) -> Plan {
    let mut simplex = Simplex::new(sources, sinks, costs);
    simplex.optimise();
    simplex.plan()
}

const NONE: usize = usize::MAX;
/// Far above the rounding of `f64` potentials, and far below that of `f32` costs.
const TOLERANCE: f64 = 1e-10;

/// The place and the value of the first smallest value. It has no branches, as the processor could not predict them.
fn smallest(values: impl Iterator<Item = f64>) -> (usize, f64) {
    let mut best_place = 0;
    let mut best_value = f64::MAX;
    for (place, value) in values.enumerate() {
        best_place = std::hint::select_unpredictable(value < best_value, place, best_place);
        best_value = if value < best_value { value } else { best_value };
    }
    (best_place, best_value)
}

/// A source or sink in the spanning tree.
#[derive(Clone)]
struct Node {
    parent: usize,
    first_child: usize,
    /// Its neighbours in the list of its parent's children.
    next: usize,
    previous: usize,
    depth: usize,
    /// On the arc to its parent.
    flow: i64,
}

/// Nodes `0..sources` are the sources and the rest the sinks.
///
/// Masses are whole numbers, each real unit being `grain` of them, and every source has one extra,
/// which the last sink takes. No tree arc is then ever empty, so every pivot lowers the cost and the
/// method cannot cycle. The extras round away at the end.
struct Simplex<'a> {
    costs: &'a [f32],
    sources: usize,
    sinks: usize,
    grain: i64,
    /// How many real units make a mass of 1.
    units: i64,
    nodes: Vec<Node>,
    potentials: Vec<f64>,
    /// Kept between calls of `refresh`, to save allocations.
    stack: Vec<usize>,
}

impl<'a> Simplex<'a> {
    fn new(source_counts: &[u32], sink_counts: &[u32], costs: &'a [f32]) -> Self {
        let sources = source_counts.len();
        let sinks = sink_counts.len();
        let source_total: i64 = source_counts.iter().map(|&count| i64::from(count)).sum();
        let sink_total: i64 = sink_counts.iter().map(|&count| i64::from(count)).sum();
        let grain = 2 * sources as i64 + 1;

        let mut masses = Vec::with_capacity(sources + sinks);
        for &count in source_counts {
            masses.push(i64::from(count) * sink_total * grain + 1);
        }
        for &count in sink_counts {
            masses.push(i64::from(count) * source_total * grain);
        }
        masses[sources + sinks - 1] += sources as i64;

        let detached = Node { parent: NONE, first_child: NONE, next: NONE, previous: NONE, depth: 0, flow: 0 };
        let mut simplex = Simplex {
            costs,
            sources,
            sinks,
            grain,
            units: source_total * sink_total,
            nodes: vec![detached; sources + sinks],
            potentials: vec![0.0; sources + sinks],
            stack: Vec::new(),
        };
        simplex.fill_greedily(masses);
        simplex
    }

    /// Each sink draws on its cheapest open sources. Every step uses up one node, which becomes
    /// the child of the other, so the arcs form a tree rooted at the last sink.
    fn fill_greedily(&mut self, mut remaining: Vec<i64>) {
        let mut open_sources: Vec<usize> = (0..self.sources).collect();
        // Costs are taken relative to each source's mean, so that a source near to every sink is not used up first.
        let mut mean_costs = Vec::with_capacity(self.sources);
        for row in self.costs.chunks(self.sinks) {
            mean_costs.push(row.iter().sum::<f32>() / self.sinks as f32);
        }
        for sink in self.sources..self.nodes.len() {
            let column = sink - self.sources;
            while remaining[sink] > 0 {
                let relative_costs = open_sources
                    .iter()
                    .map(|&source| f64::from(self.costs[source * self.sinks + column] - mean_costs[source]));
                let (cheapest, _) = smallest(relative_costs);
                let source = open_sources[cheapest];
                let moved = remaining[source].min(remaining[sink]);
                remaining[source] -= moved;
                remaining[sink] -= moved;
                if remaining[source] == 0 {
                    open_sources.swap_remove(cheapest);
                    self.attach(source, sink, moved);
                } else {
                    self.attach(sink, source, moved);
                }
            }
        }
        self.refresh(self.nodes.len() - 1);
    }

    /// The cost of the arc between two nodes of opposite kinds, in either order.
    fn cost(&self, a: usize, b: usize) -> f64 {
        let source = a.min(b);
        let column = a.max(b) - self.sources;
        f64::from(self.costs[source * self.sinks + column])
    }

    /// Prices a block of rows at a time, until a whole round finds no arc worth adding.
    fn optimise(&mut self) {
        let rows_per_block = ((self.sources as f64 / self.sinks as f64).sqrt() as usize).max(1);
        let mut source = 0;
        let mut idle_rows = 0;
        while idle_rows < self.sources {
            let mut lowest_cost = -TOLERANCE;
            let mut entering_arc = None;
            for _ in 0..rows_per_block {
                let (sink, reduced_cost) = self.cheapest_arc_from(source);
                if reduced_cost < lowest_cost {
                    lowest_cost = reduced_cost;
                    entering_arc = Some((source, sink));
                }
                source = (source + 1) % self.sources;
            }
            if let Some((source, sink)) = entering_arc {
                self.pivot(source, sink);
                idle_rows = 0;
            } else {
                idle_rows += rows_per_block;
            }
        }
    }

    /// The sink whose arc has the lowest reduced cost, and that cost.
    #[inline]
    fn cheapest_arc_from(&self, source: usize) -> (usize, f64) {
        let row = &self.costs[source * self.sinks..][..self.sinks];
        let sink_potentials = &self.potentials[self.sources..];
        let costs = row.iter().zip(sink_potentials).map(|(&cost, potential)| f64::from(cost) - potential);
        let (column, cost) = smallest(costs);
        (self.sources + column, cost - self.potentials[source])
    }

    /// Side 0 of a cycle goes up from the new arc's source, and side 1 from its sink. On each side, the arcs that
    /// lose mass are those above nodes of the same kind as that end.
    fn loses_mass(&self, node: usize, side: usize) -> bool {
        let is_source = node < self.sources;
        is_source == (side == 0)
    }

    /// Adds the arc, pushes mass round the cycle that it closes, and drops the arc that empties.
    fn pivot(&mut self, source: usize, sink: usize) {
        let ends = [source, sink];

        // Climbs from both ends until they meet, looking for the arc that empties first.
        let mut tips = ends;
        let mut moved = i64::MAX;
        let mut leaving = NONE;
        let mut leaving_side = 0;
        while tips[0] != tips[1] {
            let deeper_side = usize::from(self.nodes[tips[0]].depth < self.nodes[tips[1]].depth);
            let tip = tips[deeper_side];
            if self.loses_mass(tip, deeper_side) && self.nodes[tip].flow < moved {
                moved = self.nodes[tip].flow;
                leaving = tip;
                leaving_side = deeper_side;
            }
            tips[deeper_side] = self.nodes[tip].parent;
        }

        let meeting_point = tips[0];
        for (side, mut node) in ends.into_iter().enumerate() {
            while node != meeting_point {
                self.nodes[node].flow += if self.loses_mass(node, side) { -moved } else { moved };
                node = self.nodes[node].parent;
            }
        }

        // The cut-off branch is hung from the new arc, which reverses the path up to the cut.
        let mut node = ends[leaving_side];
        let mut parent = ends[1 - leaving_side];
        let mut flow = moved;
        while parent != leaving {
            let old_parent = self.nodes[node].parent;
            let old_flow = self.nodes[node].flow;
            self.detach(node);
            self.attach(node, parent, flow);
            parent = node;
            node = old_parent;
            flow = old_flow;
        }
        self.refresh(ends[leaving_side]);
    }

    fn attach(&mut self, node: usize, parent: usize, flow: i64) {
        let next = std::mem::replace(&mut self.nodes[parent].first_child, node);
        if next != NONE {
            self.nodes[next].previous = node;
        }
        self.nodes[node] = Node { parent, next, previous: NONE, flow, ..self.nodes[node] };
    }

    fn detach(&mut self, node: usize) {
        let Node { parent, next, previous, .. } = self.nodes[node];
        if previous == NONE {
            self.nodes[parent].first_child = next;
        } else {
            self.nodes[previous].next = next;
        }
        if next != NONE {
            self.nodes[next].previous = previous;
        }
    }

    /// Recomputes depths and potentials from `top` down.
    fn refresh(&mut self, top: usize) {
        self.stack.push(top);
        while let Some(node) = self.stack.pop() {
            let parent = self.nodes[node].parent;
            if parent != NONE {
                self.nodes[node].depth = self.nodes[parent].depth + 1;
                self.potentials[node] = self.cost(node, parent) - self.potentials[parent];
            }
            let mut child = self.nodes[node].first_child;
            while child != NONE {
                self.stack.push(child);
                child = self.nodes[child].next;
            }
        }
    }

    fn plan(&self) -> Plan {
        let mut plan = Plan { cost: 0.0, flows: Vec::new() };
        for (index, node) in self.nodes.iter().enumerate() {
            let units = (node.flow + self.grain / 2) / self.grain;
            if node.parent != NONE && units > 0 {
                let mass = units as f64 / self.units as f64;
                plan.cost += mass * self.cost(index, node.parent);
                let source = index.min(node.parent);
                let sink = index.max(node.parent) - self.sources;
                plan.flows.push(Flow { source, sink, mass });
            }
        }
        plan
    }
}

#[cfg(test)]
mod tests {
    use microlp::{ComparisonOp, OptimizationDirection, Problem};
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    /// Half the problems have only three cost levels, for the ties that trip simplex codes.
    fn problems(side: usize) -> impl Strategy<Value = (Vec<u32>, Vec<u32>, Vec<f32>)> {
        (vec(1..4u32, 1..side), vec(1..4u32, 1..side), any::<bool>()).prop_flat_map(|(sources, sinks, tied)| {
            let cost = (0.0..2.0f32).prop_map(move |cost| if tied { cost.round() } else { cost });
            let costs = vec(cost, sources.len() * sinks.len());
            (Just(sources), Just(sinks), costs)
        })
    }

    fn shares(counts: &[u32]) -> Vec<f64> {
        counts.iter().map(|&count| f64::from(count) / f64::from(counts.iter().sum::<u32>())).collect()
    }

    proptest! {
        #![proptest_config(entrain_testing::seeded(300))]

        /// A feasible plan and feasible potentials of equal value prove each other optimal.
        #[test]
        fn plans_are_optimal_by_duality((sources, sinks, costs) in problems(40)) {
            let mut simplex = Simplex::new(&sources, &sinks, &costs);
            simplex.optimise();
            let plan = simplex.plan();
            let masses = [shares(&sources), shares(&sinks)].concat();

            let mut unmoved = masses.clone();
            let mut primal = 0.0;
            for flow in &plan.flows {
                prop_assert!(flow.mass > 0.0);
                unmoved[flow.source] -= flow.mass;
                unmoved[sources.len() + flow.sink] -= flow.mass;
                primal += flow.mass * f64::from(costs[flow.source * sinks.len() + flow.sink]);
            }
            prop_assert!(unmoved.iter().all(|mass| mass.abs() < 1e-12));
            for (cell, &cost) in costs.iter().enumerate() {
                let source = cell / sinks.len();
                let sink = sources.len() + cell % sinks.len();
                prop_assert!(simplex.potentials[source] + simplex.potentials[sink] <= f64::from(cost) + 1e-9);
            }
            let dual: f64 = masses.iter().zip(&simplex.potentials).map(|(mass, potential)| mass * potential).sum();
            prop_assert!((primal - dual).abs() < 1e-9 && (primal - plan.cost).abs() < 1e-12);
        }

        #[test]
        fn costs_match_a_general_solver((sources, sinks, costs) in problems(8)) {
            let mut problem = Problem::new(OptimizationDirection::Minimize);
            let cells: Vec<_> = costs.iter().map(|&cost| problem.add_var(cost.into(), (0.0, 1.0))).collect();
            for (row, share) in cells.chunks(sinks.len()).zip(shares(&sources)) {
                problem.add_constraint(row.iter().map(|&cell| (cell, 1.0)), ComparisonOp::Eq, share);
            }
            for (column, share) in shares(&sinks).into_iter().enumerate() {
                let column = cells.iter().skip(column).step_by(sinks.len());
                problem.add_constraint(column.map(|&cell| (cell, 1.0)), ComparisonOp::Eq, share);
            }
            let expected = problem.solve().unwrap().objective();
            prop_assert!((solve(&sources, &sinks, &costs).cost - expected).abs() < 1e-7);
        }
    }
}
