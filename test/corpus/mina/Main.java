import java.io.Serializable;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.time.LocalDate;
import org.apache.mina.core.service.IoHandlerAdapter;
import org.apache.mina.core.service.IoService;
import org.apache.mina.core.session.IoSession;
import org.apache.mina.filter.codec.ProtocolCodecFilter;
import org.apache.mina.filter.codec.serialization.ObjectSerializationCodecFactory;
import org.apache.mina.transport.socket.nio.NioSocketAcceptor;
import org.apache.mina.transport.socket.nio.NioSocketConnector;

public final class Main {
    record Booking(String room, LocalDate day) implements Serializable {}

    private static <T extends IoService> T withCodec(T service) {
        service.getFilterChain().addLast("codec", new ProtocolCodecFilter(new ObjectSerializationCodecFactory()));
        return service;
    }

    public static void main(String[] arguments) throws Exception {
        NioSocketAcceptor server = withCodec(new NioSocketAcceptor());
        server.setHandler(
                new IoHandlerAdapter() {
                    @Override
                    public void messageReceived(IoSession session, Object message) {
                        Booking booking = (Booking) message;
                        session.write(new Booking(booking.room(), booking.day().plusMonths(1)));
                    }
                });
        server.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));

        NioSocketConnector client = withCodec(new NioSocketConnector());
        client.getSessionConfig().setUseReadOperation(true);
        IoSession session = client.connect(server.getLocalAddress()).await().getSession();
        session.write(new Booking("attic", LocalDate.of(2024, 1, 31)));
        System.out.println(session.read().await().getMessage());
        client.dispose(true);
        server.dispose(true);
    }
}
