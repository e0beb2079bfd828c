package games.thumbcade;

import static org.junit.Assert.assertEquals;
import static org.junit.Assert.assertTrue;

import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.BeforeClass;
import org.junit.FixMethodOrder;
import org.junit.Test;
import org.junit.runners.MethodSorters;

/**
 * A library of any ABI, newly installed, plays each game to its end. Its scores must be those of
 * the twin, which is the x86_64 desktop program with the same seeds and touches.
 */
@FixMethodOrder(MethodSorters.NAME_ASCENDING)
public final class PlayTest {
    private static Phone phone;
    private static Player player;

    @BeforeClass
    public static void boot() {
        phone = Phone.boot();
        player = new Player(phone);
    }

    @Test
    public void a_theHomeScreenIsDrawnClearOfTheBars() {
        Screen home = phone.showSurface(Twin.HEIGHT).goHome().settle().save("home");
        assertTrue(home.ink(phone.twin.area("home.tiles")) > 0.02);
        assertEquals(0, home.ink(new Rectangle2D.Double(0, 0, Twin.WIDTH, Twin.TOP_INSET)), 0);
    }

    @Test
    public void b_tilesIsPlayedToTheEndWithSound() {
        player.start(Player.CLASSIC);
        long before = System.nanoTime();
        phone.tap(phone.twin.block());
        Device.await("the note sounds", () -> Device.lastSound() > before);
        phone.pass(200);
        player.hitBlocks(19);
        assertTrue(phone.look().save("tiles").ink(phone.twin.block()) > 0.7);
        player.hitBlocks(30);
        tell(player.finish("tiles-results", 1));
        assertEquals(0, phone.thuds.get());
        assertEquals("PNG", new String(phone.sharedPicture, 1, 3, StandardCharsets.US_ASCII));
    }

    @Test
    public void c_simonIsPlayedUntilAWrongPad() {
        player.start(Player.SIMON);
        phone.look().save("simon");
        player.repeatPads(3);
        tell(player.finish("simon-results", 2));
        assertEquals(3, phone.twin.game().optInt("score"));
    }

    @Test
    public void d_pacManIsPlayedUntilCaught() {
        player.start(Player.PAC_MAN);
        player.wander(12);
        phone.look().save("pacman");
        player.wanderUntilCaught();
        tell(player.finish("pacman-results", 3));
    }

    /** A song's id ends in a checksum of its charts. */
    @Test
    public void e_recordingsGetTheChartsThatTheyGetOnTheDesktop() {
        for (String name : List.of("band.mp3", "tagged.m4a", "tagged.opus", "tagged.ogg")) {
            String path = Path.of("tests/sounds/tunes", name).toAbsolutePath().toString();
            Matcher id = Pattern.compile("song\\.((rec-\\w+-)\\w+)").matcher("");
            try (Twin desktop = new Twin(Phone.STORAGE.resolve("empty"), Twin.HEIGHT)) {
                desktop.send("tap home.tiles").send("tap setup.import_song").send("pick " + path).send("wait 500");
                assertTrue(id.reset(desktop.send("tap setup.song").state().toString()).find());
            }
            Native.picked(Native.SONG, path);
            Device.await(name + " is imported", () -> {
                phone.pass(20);
                return phone.save().contains(id.group(2));
            });
            assertTrue(name + " got another chart", phone.save().contains(id.group(1)));
            tell(name + " is " + id.group(1));
        }
    }

    /** A challenge keeps its rival only if that could be played back, and then has that run's score to beat. */
    @Test
    public void f_theRunsThatTheDesktopRecordedComeToTheirScores() throws IOException {
        Pattern target = Pattern.compile("\"target\":(\\d+)[^}]*\"rival\":\"\\w");
        for (String line : Files.readAllLines(Path.of("tests/fixtures/runs-1.tsv"))) {
            String[] fields = line.split("\t");
            int msInAUnit = fields[0].endsWith(" s") ? 10 : 1;
            Native.message(fields[1]);
            phone.pass(100);
            Matcher saved = target.matcher(phone.save().replace("\\", ""));
            assertTrue(fields[0] + " has no rival", saved.find());
            assertEquals(
                    msInAUnit * Integer.parseInt(fields[0].replaceAll("\\D", "")), Integer.parseInt(saved.group(1)));
        }
    }

    private static void tell(String score) {
        System.out.println("note   " + score);
    }
}
