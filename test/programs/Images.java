// Only with: -O0
import java.awt.*;
import java.awt.color.ColorSpace;
import java.awt.font.FontRenderContext;
import java.awt.font.TextLayout;
import java.awt.geom.AffineTransform;
import java.awt.geom.Ellipse2D;
import java.awt.image.*;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadata;

/** Java 2D without a screen: drawing, filters, colour, text and each format, to the pixel. */
public class Images {
    static void show(String name, Callable<Object> step) {
        Object result;
        try {
            result = step.call();
        } catch (Exception failure) {
            result = failure.getClass();
        }
        if (result instanceof BufferedImage image) {
            int width = image.getWidth(), height = image.getHeight();
            result = width + "x" + height + " " + Arrays.hashCode(image.getRGB(0, 0, width, height, null, 0, width));
        }
        System.out.println(name + ": " + result);
    }

    static BufferedImage scene(int type) {
        BufferedImage image = new BufferedImage(64, 48, type);
        Graphics2D canvas = image.createGraphics();
        canvas.setPaint(new GradientPaint(0, 0, Color.RED, 64, 48, Color.BLUE));
        canvas.fillRect(0, 0, 64, 48);
        canvas.setColor(Color.GREEN);
        canvas.drawLine(0, 0, 60, 40);
        canvas.fillPolygon(new int[] {5, 30, 9}, new int[] {5, 9, 40}, 3);
        canvas.setXORMode(Color.WHITE);
        canvas.drawRect(3, 3, 50, 30);
        canvas.setComposite(AlphaComposite.SrcOver.derive(0.5f));
        canvas.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
        canvas.setStroke(new BasicStroke(3, BasicStroke.CAP_ROUND, BasicStroke.JOIN_ROUND, 1, new float[] {5, 3}, 0));
        canvas.clip(new Ellipse2D.Double(2, 2, 60, 44));
        canvas.draw(new Ellipse2D.Double(10, 10, 40, 25));
        canvas.setPaint(new RadialGradientPaint(30, 20, 15, new float[] {0, 1}, new Color[] {Color.YELLOW, Color.BLACK}));
        canvas.rotate(0.3);
        canvas.fillRoundRect(25, 5, 30, 20, 8, 8);
        canvas.dispose();
        return image;
    }

    static BufferedImage redrawn(Image source, int type) {
        BufferedImage image = new BufferedImage(40, 40, type);
        Graphics2D canvas = image.createGraphics();
        canvas.drawImage(source, 2, 2, null);
        canvas.drawImage(source, 0, 0, 20, 15, null);
        canvas.setRenderingHint(RenderingHints.KEY_INTERPOLATION, RenderingHints.VALUE_INTERPOLATION_BICUBIC);
        canvas.drawImage(source, AffineTransform.getRotateInstance(0.9), null);
        return image;
    }

    static byte[] written(BufferedImage image, String format) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        ImageIO.write(image, format, bytes);
        return bytes.toByteArray();
    }

    static String describe(byte[] file) throws IOException {
        var input = ImageIO.createImageInputStream(new ByteArrayInputStream(file));
        ImageReader reader = ImageIO.getImageReaders(input).next();
        reader.setInput(input);
        IIOMetadata metadata = reader.getImageMetadata(0);
        String format = metadata.getNativeMetadataFormatName();
        return metadata.getAsTree(format).getFirstChild().getNodeName() + " " + metadata.getMetadataFormat(format).getRootName();
    }

    static BufferedImage text() {
        BufferedImage image = new BufferedImage(200, 60, BufferedImage.TYPE_INT_ARGB);
        Graphics2D canvas = image.createGraphics();
        canvas.drawString("Plain text", 2, 12);
        canvas.setRenderingHint(RenderingHints.KEY_TEXT_ANTIALIASING, RenderingHints.VALUE_TEXT_ANTIALIAS_ON);
        Font font = new Font(Font.SERIF, Font.BOLD, 18);
        canvas.setFont(font);
        canvas.drawString("Gr\u00fc\u00dfe \u0645\u0631\u062d\u0628\u0627 " + canvas.getFontMetrics().stringWidth("wide"), 2, 32);
        canvas.translate(2, 55);
        canvas.fill(new TextLayout("office", font, new FontRenderContext(null, true, true)).getOutline(null));
        return image;
    }

    public static void main(String[] arguments) {
        System.setProperty("java.awt.headless", "true");
        BufferedImage scene = scene(BufferedImage.TYPE_INT_RGB);
        for (int each = BufferedImage.TYPE_INT_RGB; each <= BufferedImage.TYPE_BYTE_INDEXED; each++) {
            int type = each;
            show("type " + type, () -> redrawn(scene(type), 14 - type));
        }
        for (String format : List.of("png", "gif", "bmp", "jpg", "tiff")) {
            show(format, () -> ImageIO.read(new ByteArrayInputStream(written(scene, format))));
            show(format, () -> describe(written(scene, format)));
        }
        show("cut short", () -> ImageIO.read(new ByteArrayInputStream(Arrays.copyOf(written(scene, "jpg"), 200))));
        show("blur", () -> new ConvolveOp(new Kernel(2, 2, new float[] {.25f, .25f, .25f, .25f})).filter(scene, null));
        show("shear", () -> new AffineTransformOp(AffineTransform.getShearInstance(0.2, 0), AffineTransformOp.TYPE_BILINEAR).filter(scene, null));
        show("brighter", () -> new RescaleOp(1.2f, 5, null).filter(scene, null));
        show("grey", () -> new ColorConvertOp(ColorSpace.getInstance(ColorSpace.CS_GRAY), null).filter(scene, null));
        show("XYZ", () -> Arrays.toString(ColorSpace.getInstance(ColorSpace.CS_sRGB).toCIEXYZ(new float[] {1, 0.5f, 0})));
        show("smaller", () -> redrawn(scene.getScaledInstance(30, 20, Image.SCALE_SMOOTH), BufferedImage.TYPE_INT_ARGB));
        show("text", Images::text);
        show("families", () -> GraphicsEnvironment.getLocalGraphicsEnvironment().getAvailableFontFamilyNames().length > 0);
        show("no font", () -> Font.createFont(Font.TRUETYPE_FONT, new ByteArrayInputStream(new byte[99])));
        show("window", Frame::new);
        show("Swing", () -> new javax.swing.JFrame("title"));
        show("dialogue", () -> javax.swing.JOptionPane.showInputDialog("?"));
        show("screen", () -> Toolkit.getDefaultToolkit().getScreenSize());
    }
}
