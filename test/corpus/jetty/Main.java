import java.io.IOException;
import java.io.InputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import javax.servlet.http.HttpServlet;
import javax.servlet.http.HttpServletRequest;
import javax.servlet.http.HttpServletResponse;
import org.eclipse.jetty.server.Server;
import org.eclipse.jetty.webapp.WebAppContext;

public final class Main {
    public static final class Greeter extends HttpServlet {
        @Override
        protected void doGet(HttpServletRequest request, HttpServletResponse response) throws IOException {
            response.getWriter().println(getInitParameter("greeting") + ", " + request.getParameter("name"));
        }
    }

    public static void main(String[] arguments) throws Exception {
        Server server = new Server(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        server.setHandler(new WebAppContext("site", "/"));
        server.start();
        for (String path : new String[] {"greet?name=world", "page.txt"}) {
            try (InputStream in = server.getURI().resolve(path).toURL().openStream()) {
                in.transferTo(System.out);
            }
        }
        server.stop();
    }
}
