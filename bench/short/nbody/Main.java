// N-body simulation in doubles, with mutable bodies and immutable vector temporaries that escape
// analysis can remove.
import java.util.*;

public class Main {
    static final int ROUNDS = 280;
    static final double SOFTENING = 0.05, STEP = 0.001;

    record Vec(double x, double y, double z) {
        Vec plus(Vec o) {
            return new Vec(x + o.x, y + o.y, z + o.z);
        }

        Vec minus(Vec o) {
            return new Vec(x - o.x, y - o.y, z - o.z);
        }

        Vec times(double k) {
            return new Vec(x * k, y * k, z * k);
        }

        double squared() {
            return x * x + y * y + z * z;
        }
    }

    static final class Body {
        Vec position;
        double vx, vy, vz, mass;

        void push(Vec impulse) {
            vx += impulse.x;
            vy += impulse.y;
            vz += impulse.z;
        }

        Vec velocity() {
            return new Vec(vx, vy, vz);
        }
    }

    static void advance(Body[] bodies) {
        for (int i = 0; i < bodies.length; i++) {
            Body a = bodies[i];
            for (int j = i + 1; j < bodies.length; j++) {
                Body b = bodies[j];
                Vec delta = b.position.minus(a.position);
                double squared = delta.squared() + SOFTENING,
                        scale = STEP / (squared * Math.sqrt(squared));
                a.push(delta.times(b.mass * scale));
                b.push(delta.times(-a.mass * scale));
            }
        }
        for (Body b : bodies) b.position = b.position.plus(b.velocity().times(STEP));
    }

    public static void main(String[] args) {
        int steps = (args.length + ROUNDS) * 1000;
        SplittableRandom random = new SplittableRandom(5);
        Body[] bodies = new Body[args.length + 40];
        for (int i = 0; i < bodies.length; i++) {
            Body b = bodies[i] = new Body();
            b.position =
                    new Vec(
                            random.nextDouble() * 4,
                            random.nextDouble() * 4,
                            random.nextDouble() * 4);
            b.mass = 0.1 + random.nextDouble();
        }
        for (int step = 0; step < steps; step++) advance(bodies);
        double kinetic = 0;
        for (Body b : bodies) kinetic += 0.5 * b.mass * b.velocity().squared();
        System.out.println(
                "checksum "
                        + Long.toHexString(Double.doubleToLongBits(kinetic))
                        + " kinetic "
                        + kinetic);
    }
}
