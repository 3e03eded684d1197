import java.nio.ByteBuffer;
import java.util.Arrays;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.XXHashFactory;

public class Main {
    public static void main(String[] arguments) {
        byte[] text = "the tide comes in, the tide goes out; ".repeat(5000).getBytes();
        LZ4Factory codec = LZ4Factory.nativeInstance();
        byte[] packed = codec.highCompressor().compress(text);
        byte[] unpacked = codec.fastDecompressor().decompress(packed, text.length);
        System.out.println(codec + " " + packed.length + " " + Arrays.equals(text, unpacked));

        ByteBuffer direct = ByteBuffer.allocateDirect(text.length);
        codec.safeDecompressor().decompress(ByteBuffer.wrap(packed), direct);
        System.out.println(XXHashFactory.nativeInstance().hash64().hash(direct.flip(), 7));
    }
}
