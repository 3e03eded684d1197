import com.sun.net.httpserver.HttpServer;

import java.net.*;
import java.net.http.*;
import java.util.*;
import java.util.concurrent.*;

/** A server and two keep-alive clients in one process, over loopback. */
public class Main {
    public static void main(String[] args) throws Exception {
        System.setProperty("sun.net.httpserver.nodelay", "true");
        HttpServer server =
                HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext(
                "/",
                exchange -> {
                    byte[] body =
                            (exchange.getRequestURI().getQuery()
                                            + new String(exchange.getRequestBody().readAllBytes())
                                                    .toUpperCase())
                                    .getBytes();
                    exchange.getResponseHeaders().add("Content-Type", "text/plain");
                    exchange.sendResponseHeaders(200, body.length);
                    try (var out = exchange.getResponseBody()) {
                        out.write(body);
                    }
                });
        server.start();
        HttpClient client =
                HttpClient.newBuilder()
                        .version(HttpClient.Version.HTTP_1_1)
                        .executor(Runnable::run)
                        .build();
        ExecutorService users = Executors.newFixedThreadPool(2);
        Callable<Long> user =
                () -> {
                    long sum = 0;
                    for (int i = 0; i < 1500; i++)
                        sum +=
                                client.send(
                                                HttpRequest.newBuilder(
                                                                URI.create(
                                                                        "http://127.0.0.1:"
                                                                                + server.getAddress()
                                                                                        .getPort()
                                                                                + "/note?n="
                                                                                + i))
                                                        .POST(
                                                                HttpRequest.BodyPublishers.ofString(
                                                                        "some words "
                                                                                .repeat(i % 50)))
                                                        .build(),
                                                HttpResponse.BodyHandlers.ofString())
                                        .body()
                                        .hashCode();
                    return sum;
                };
        Rounds.run(
                args,
                () -> {
                    long sum = 0;
                    for (Future<Long> done : users.invokeAll(List.of(user, user)))
                        sum += done.get();
                    return sum;
                });
        users.shutdown();
        server.stop(0);
    }
}
