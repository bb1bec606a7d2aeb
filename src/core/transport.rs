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

/// The first smallest value and its place, without branches, which the processor could not predict.
fn least(values: impl Iterator<Item = f64>) -> (usize, f64) {
    values.enumerate().fold((0, f64::MAX), |(best, least), (place, value)| {
        (std::hint::select_unpredictable(value < least, place, best), if value < least { value } else { least })
    })
}

/// A source or sink in the spanning tree. `flow` is on the arc to its parent.
#[derive(Clone)]
struct Node {
    parent: usize,
    first_child: usize,
    next: usize,
    previous: usize,
    depth: usize,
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
    units: i64,
    nodes: Vec<Node>,
    potentials: Vec<f64>,
    stack: Vec<usize>,
}

impl<'a> Simplex<'a> {
    fn new(source_counts: &[u32], sink_counts: &[u32], costs: &'a [f32]) -> Self {
        let (sources, sinks) = (source_counts.len(), sink_counts.len());
        let total = |counts: &[u32]| counts.iter().map(|&count| i64::from(count)).sum::<i64>();
        let (source_total, sink_total) = (total(source_counts), total(sink_counts));
        let grain = 2 * sources as i64 + 1;
        let supplies = source_counts.iter().map(|&count| i64::from(count) * sink_total * grain + 1);
        let demands = sink_counts.iter().map(|&count| i64::from(count) * source_total * grain);
        let mut remaining: Vec<i64> = supplies.chain(demands).collect();
        remaining[sources + sinks - 1] += sources as i64;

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
        simplex.fill_greedily(remaining);
        simplex
    }

    /// Each sink draws on its cheapest open sources. Every step uses up one node, which becomes
    /// the child of the other, so the arcs form a tree rooted at the last sink.
    fn fill_greedily(&mut self, mut remaining: Vec<i64>) {
        let mut open: Vec<usize> = (0..self.sources).collect();
        // A source that is near to every sink is no bargain for any one of them.
        let usual: Vec<f32> =
            self.costs.chunks(self.sinks).map(|row| row.iter().sum::<f32>() / self.sinks as f32).collect();
        for sink in self.sources..self.nodes.len() {
            while remaining[sink] > 0 {
                let column = sink - self.sources;
                let (cheapest, _) = least(
                    open.iter().map(|&source| f64::from(self.costs[source * self.sinks + column] - usual[source])),
                );
                let source = open[cheapest];
                let moved = remaining[source].min(remaining[sink]);
                remaining[source] -= moved;
                remaining[sink] -= moved;
                if remaining[source] == 0 {
                    open.swap_remove(cheapest);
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
        f64::from(self.costs[a.min(b) * self.sinks + a.max(b) - self.sources])
    }

    /// Prices a block of rows at a time, until a whole round finds no arc worth adding.
    fn optimise(&mut self) {
        let rows_per_block = ((self.sources as f64 / self.sinks as f64).sqrt() as usize).max(1);
        let (mut source, mut idle_rows) = (0, 0);
        while idle_rows < self.sources {
            let (mut lowest, mut entering) = (-TOLERANCE, None);
            for _ in 0..rows_per_block {
                let row = &self.costs[source * self.sinks..][..self.sinks];
                let own = self.potentials[source];
                let (column, reduced) = least(
                    row.iter()
                        .zip(&self.potentials[self.sources..])
                        .map(|(&cost, potential)| f64::from(cost) - potential),
                );
                if reduced - own < lowest {
                    (lowest, entering) = (reduced - own, Some((source, self.sources + column)));
                }
                source = (source + 1) % self.sources;
            }
            match entering {
                Some((source, sink)) => {
                    self.pivot(source, sink);
                    idle_rows = 0;
                }
                None => idle_rows += rows_per_block,
            }
        }
    }

    /// Adds the arc, pushes mass round the cycle that it closes, and drops the arc that empties.
    fn pivot(&mut self, source: usize, sink: usize) {
        // Going up from either end, the arcs that lose mass are those above nodes of that end's kind.
        let is_source = |node: usize| node < self.sources;
        let mut tips = [source, sink];
        let (mut moved, mut leaving, mut leaving_side) = (i64::MAX, NONE, 0);
        while tips[0] != tips[1] {
            let side = usize::from(self.nodes[tips[0]].depth < self.nodes[tips[1]].depth);
            let node = &self.nodes[tips[side]];
            if is_source(tips[side]) == (side == 0) && node.flow < moved {
                (moved, leaving, leaving_side) = (node.flow, tips[side], side);
            }
            tips[side] = node.parent;
        }
        let ends = [source, sink];
        for (side, mut node) in ends.into_iter().enumerate() {
            while node != tips[0] {
                self.nodes[node].flow += if is_source(node) == (side == 0) { -moved } else { moved };
                node = self.nodes[node].parent;
            }
        }

        // The cut-off branch is hung from the new arc, which reverses the path up to the cut.
        let (mut node, mut parent, mut flow) = (ends[leaving_side], ends[1 - leaving_side], moved);
        while parent != leaving {
            let (old_parent, old_flow) = (self.nodes[node].parent, self.nodes[node].flow);
            self.detach(node);
            self.attach(node, parent, flow);
            (parent, node, flow) = (node, old_parent, old_flow);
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
        match previous {
            NONE => self.nodes[parent].first_child = next,
            _ => self.nodes[previous].next = next,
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
                let (source, sink) = (index.min(node.parent), index.max(node.parent) - self.sources);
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

            let (mut unmoved, mut primal) = (masses.clone(), 0.0);
            for flow in &plan.flows {
                prop_assert!(flow.mass > 0.0);
                unmoved[flow.source] -= flow.mass;
                unmoved[sources.len() + flow.sink] -= flow.mass;
                primal += flow.mass * f64::from(costs[flow.source * sinks.len() + flow.sink]);
            }
            prop_assert!(unmoved.iter().all(|mass| mass.abs() < 1e-12));
            for (cell, &cost) in costs.iter().enumerate() {
                let (source, sink) = (cell / sinks.len(), sources.len() + cell % sinks.len());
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
