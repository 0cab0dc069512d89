// The follow step and velocity limit in real float. Floats are read and written as bits, in hex.
// In: six coefficients, dt, maxSpeed and the start; then one goal a frame. Out: position and velocity.
#include <cmath>
#include <cstdint>
#include <cstdio>
#include <cstring>

static bool read(float* values, int count) {
  for (int i = 0; i < count; i++) {
    uint32_t bits;
    if (std::scanf("%x", &bits) != 1) return false;
    std::memcpy(&values[i], &bits, sizeof bits);
  }
  return true;
}

static void write(const float* values) {
  for (int axis = 0; axis < 3; axis++) {
    uint32_t bits;
    std::memcpy(&bits, &values[axis], sizeof bits);
    std::printf("%x ", bits);
  }
}

static float length(const float* v) { return std::sqrt(v[0] * v[0] + v[1] * v[1] + v[2] * v[2]); }

int main() {
  float k[6], dt, maxSpeed, position[3], velocity[3] = {}, last[3], goal[3];
  if (!read(k, 6) || !read(&dt, 1) || !read(&maxSpeed, 1) || !read(position, 3) || !read(last, 3)) return 1;
  while (read(goal, 3)) {
    float move[3];
    for (int axis = 0; axis < 3; axis++) {
      const float gap = goal[axis] - position[axis], travel = goal[axis] - last[axis];
      move[axis] = k[0] * gap + k[1] * velocity[axis] + k[2] * travel;
      velocity[axis] = k[3] * gap + k[4] * velocity[axis] + k[5] * travel;
      last[axis] = goal[axis];
    }
    const float distance = length(move);
    for (int axis = 0; axis < 3 && distance > maxSpeed * dt; axis++) {
      velocity[axis] = move[axis] * (maxSpeed / distance);
      move[axis] = velocity[axis] * dt;
    }
    const float speed = length(velocity);
    for (int axis = 0; axis < 3; axis++) {
      if (speed > maxSpeed) velocity[axis] *= maxSpeed / speed;
      position[axis] += move[axis];
    }
    write(position);
    write(velocity);
    std::puts("");
  }
}
