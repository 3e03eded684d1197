// Two threads on a ConcurrentHashMap and synchronized accounts, with exceptions as control flow for
// rejected requests.
import java.util.*;
import java.util.concurrent.*;

public class Main {
    static final int ROUNDS = 85;

    static final class Rejected extends Exception {
        final int code;

        Rejected(int code, boolean trace) {
            super(null, null, false, trace);
            this.code = code;
        }
    }

    static final class Account {
        private long balance;

        synchronized void add(long amount) {
            balance += amount;
        }

        synchronized long balance() {
            return balance;
        }
    }

    static final class Bank {
        final ConcurrentMap<Integer, Account> accounts = new ConcurrentHashMap<>();
        final ConcurrentMap<Integer, Long> rejections = new ConcurrentHashMap<>();

        Account account(int id) {
            return accounts.computeIfAbsent(id, k -> new Account());
        }

        void validate(int amount, int depth) throws Rejected {
            if (depth > 0) validate(amount, depth - 1);
            else if (amount % 16 == 0) throw new Rejected(amount, amount % 128 == 0);
        }

        void transfer(int from, int to, int amount) throws Rejected {
            validate(amount, from & 3);
            account(from).add(-amount);
            account(to).add(amount);
        }

        void serve(long seed, int requests) {
            SplittableRandom random = new SplittableRandom(seed);
            for (int i = 0; i < requests; i++) {
                try {
                    transfer(
                            random.nextInt(20_000),
                            random.nextInt(i % 8 == 0 ? 16 : 20_000),
                            random.nextInt(4096));
                } catch (Rejected e) {
                    rejections.merge(e.code, 1L, Long::sum);
                }
            }
        }
    }

    public static void main(String[] args) throws InterruptedException {
        int requests = (args.length + ROUNDS) * 100_000;
        Bank bank = new Bank();
        Thread other = new Thread(() -> bank.serve(8, requests));
        other.start();
        bank.serve(9, requests);
        other.join();
        long checksum = 0;
        for (Account a : new TreeMap<>(bank.accounts).values())
            checksum = checksum * 31 + a.balance();
        System.out.println("checksum " + checksum + " " + bank.rejections.hashCode());
    }
}
