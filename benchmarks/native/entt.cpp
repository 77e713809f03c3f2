// Four of the suite's workloads on EnTT, as a native yardstick. See the script beside this file.
#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <entt/entity/registry.hpp>
#include <random>
#include <vector>

namespace {

struct Position { float x, y, z; };
struct Velocity { float x, y, z; };
struct Health { float value; };
template <int Bit> struct Mark {};

constexpr int usual = 100'000;
constexpr float delta = 1.0f / 60;

// Prints the median, least and greatest time per operation over 9 samples, after 3 to warm up.
template <typename Operation> void measure(const char *row, Operation operation) {
  using Clock = std::chrono::steady_clock;
  std::vector<double> samples;
  for (int sample = -3; sample < 9; sample++) {
    const auto start = Clock::now();
    std::chrono::duration<double, std::micro> elapsed{};
    long operations = 0;
    // Batches double, so that reading the clock does not weigh on a short operation.
    for (long batch = 1; elapsed.count() < 40'000; batch *= 2) {
      for (long i = 0; i < batch; i++) {
        operation();
        asm volatile("" ::: "memory"); // Keeps the compiler from merging operations.
      }
      operations += batch;
      elapsed = Clock::now() - start;
    }
    if (sample >= 0) samples.push_back(elapsed.count() / operations);
  }
  std::sort(samples.begin(), samples.end());
  std::printf("| %s | %.2f | %.2f to %.2f |\n", row, samples[4], samples.front(), samples.back());
}

void require(bool holds, const char *row) {
  if (!holds) {
    std::fprintf(stderr, "%s gave a wrong result\n", row);
    std::exit(1);
  }
}

void spawnWithValues(entt::registry &registry, std::vector<entt::entity> &handles) {
  for (std::size_t i = 0; i < handles.size(); i++) {
    const float p = i % 1024, v = 1 + i % 7;
    handles[i] = registry.create();
    registry.emplace<Position>(handles[i], p, 2 * p, 3 * p);
    registry.emplace<Velocity>(handles[i], v, 2 * v, 3 * v);
  }
}

// An owning group is EnTT's fastest way over two components.
void iterate(const char *row, int entities) {
  entt::registry registry;
  const auto bodies = registry.group<Position, Velocity>();
  std::vector<entt::entity> handles(entities);
  spawnWithValues(registry, handles);
  const auto tick = [&] {
    bodies.each([](Position &p, const Velocity &v) {
      p.x += v.x * delta;
      p.y += v.y * delta;
      p.z += v.z * delta;
    });
  };
  tick();
  require(registry.get<Position>(handles[0]).x == delta, row);
  measure(row, tick);
}

template <int... Bits> void mark(entt::registry &registry, entt::entity entity, int archetype) {
  ((archetype >> Bits & 1 ? registry.emplace<Mark<Bits>>(entity) : void()), ...);
}

void fragmented() {
  entt::registry registry;
  for (int i = 0; i < 26 * 20; i++) {
    const auto entity = registry.create();
    registry.emplace<Health>(entity, static_cast<float>(i));
    mark<0, 1, 2, 3, 4>(registry, entity, i % 26);
  }
  const auto living = registry.view<Health>();
  const auto tick = [&] { living.each([](Health &health) { health.value *= 2; }); };
  tick();
  require(living.get<Health>(living.front()).value == 2 * 519, "fragmented");
  measure("fragmented", tick);
}

void randomRead() {
  entt::registry registry;
  std::vector<entt::entity> order(usual);
  spawnWithValues(registry, order);
  std::shuffle(order.begin(), order.end(), std::mt19937(1));
  const auto &positions = registry.storage<Position>();
  volatile float total = 0;
  measure("random-read", [&] {
    float sum = 0;
    for (const auto entity : order) sum += positions.get(entity).x;
    total = sum;
  });
  require(total > 500.0f * usual && total < 520.0f * usual, "random-read");
}

template <typename Spawn> void spawnAndDestroy(const char *row, Spawn spawn) {
  entt::registry registry;
  std::vector<entt::entity> handles(usual);
  measure(row, [&] {
    spawn(registry, handles);
    require(registry.storage<Velocity>().size() == usual, row);
    for (const auto entity : handles) registry.destroy(entity);
  });
}

} // namespace

int main() {
  std::printf("| Row | EnTT %s, median µs | Range |\n| --- | --- | --- |\n", ENTT_VERSION);
  iterate("iterate-10k", 10'000);
  iterate("iterate-100k", usual);
  iterate("iterate-1m", 1'000'000);
  fragmented();
  randomRead();
  spawnAndDestroy("spawn-template", [](entt::registry &registry, std::vector<entt::entity> &handles) {
    registry.create(handles.begin(), handles.end());
    registry.insert<Position>(handles.begin(), handles.end());
    registry.insert<Velocity>(handles.begin(), handles.end());
  });
  spawnAndDestroy("spawn-values", spawnWithValues);
}
