// The peer of `benches/pairing.rs`: LEMON's perfect matching on a complete graph.
//
// Reads the 128-bit costs of the edges (0,1), (0,2), (1,2), (0,3)… from a file. Prints the seconds that the matching
// took, without reading or building the graph, and then the least total cost as its high and low halves.

#include <lemon/matching.h>
#include <lemon/smart_graph.h>

#include <chrono>
#include <fstream>
#include <iostream>
#include <string>

int main(int count, char **arguments) {
  if (count != 3) return 2;
  using Graph = lemon::SmartGraph;
  using Weights = Graph::EdgeMap<__int128>;
  const int vertices = std::stoi(arguments[1]);
  std::ifstream file(arguments[2], std::ios::binary);
  Graph graph;
  for (int b = 0; b < vertices; ++b) {
    graph.addNode();
    for (int a = 0; a < b; ++a) graph.addEdge(Graph::nodeFromId(a), Graph::nodeFromId(b));
  }
  Weights weights(graph);
  for (int edge = 0; edge < graph.edgeNum(); ++edge) {
    __int128 cost = 0;
    if (!file.read(reinterpret_cast<char *>(&cost), sizeof cost)) return 2;
    weights[Graph::edgeFromId(edge)] = -cost;
  }

  const auto started = std::chrono::steady_clock::now();
  lemon::MaxWeightedPerfectMatching<Graph, Weights> matching(graph, weights);
  if (!matching.run()) return 1;
  const std::chrono::duration<double> seconds = std::chrono::steady_clock::now() - started;
  const __int128 total = -matching.matchingWeight();
  std::cout << seconds.count() << ' ' << static_cast<unsigned long long>(total >> 64) << ' '
            << static_cast<unsigned long long>(total) << '\n';
}
