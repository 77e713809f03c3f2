package dev.phalanx.builds;

import static com.google.common.truth.Truth.assertThat;

import dev.phalanx.builds.support.Command;
import dev.phalanx.builds.support.Installation;
import dev.phalanx.builds.support.Installed;
import dev.phalanx.builds.support.Manual;
import dev.phalanx.builds.support.Project;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.ResourceLock;

/** Kotlin through kapt, with the POM of its page. A build is slow, so each tries many things. */
@ExtendWith(Installed.class)
@ResourceLock(Installation.REPOSITORY)
class KotlinIT {
  private static final String CLASSES = "target/classes";
  private static final String HEADER =
      "package kinds\nimport dev.phalanx.*\nimport dev.phalanx.annotations.*\n";

  private static final String KINDS =
      """
      enum class Side { LEFT, RIGHT }
      data class Vec(val y: Float, val x: Float)
      @Fragment data class Body(val at: Vec, val isOn: Boolean, internal val side: Side?, @JvmField val n: Int)
      @Fragment @JvmRecord data class Link(@param:EntityId val to: Long, val name: String?)
      @Fragment data class Health(var points: Int = 100, val most: Int = 120)
      @Fragment(sparse = true) data class Hunt(@Indexed @EntityId(onGone = OnGone.REMOVE) val prey: Long)
      @Fragment data class Aim(val at: Vec?, val range: Int?)
      @Fragment class Plain { var isUp = true; var at = Vec(1f, 2f) }
      @SharedFragment data class Breed(val speed: Int = 3)
      @SharedFragment data class Herd(var fed: Int = 0)
      @ChunkFragment class Lod { var level = 4 }
      @Signal data class Hit(val damage: Int, val from: Vec)
      @Signal data object Bell
      @Tag interface Frozen
      @Tag object Lit
      @Query(none = [Frozen::class]) interface Living {
          val health: HealthRef
          @get:IfPresent val body: BodyView?
          fun isHurt() = health.points() < health.most()
      }
      @Query @Spatial(Body::class, cell = 2f, axes = ["at.x", "at.y"]) interface Bodies { val health: HealthView }
      @Processor(phase = Phase.FRAME_END) class Looking {
          @ForEach fun look(body: BodyView, near: BodiesQuery.Near) {
              near.nearest(body.atX(), body.atY(), 1f, 1) { it.entity() != Entities.NONE }
              check(near.next() && near.distanceSquared() == 0f)
          }
      }
      @Subsystem class Score { var total = 0; var last: Vec? = null; val origin = Vec(0f, 0f) }

      abstract class Counting {
          var ticks = 0
          @Execute fun start(@Write score: Score) { ticks++; score.total *= 2 }
      }
      @Processor class Wounds : Counting() {
          @OnSignal internal fun suffer(hit: Hit, health: HealthRef, @Write score: Score) {
              health.setPoints(health.points() - hit.damage)
              score.last = hit.from
          }
          @OnSignal fun ring(bell: Bell, @Write score: Score) { if (bell === Bell) score.total += 5 }
          @ForEach fun feed(breed: Breed, @Write herd: Herd, lod: Lod) { herd.fed += breed.speed * lod.level }
          @OnAdd(Frozen::class, Lit::class) fun mark(@Write score: Score) { score.total++ }
      }
      interface Doubling { @ForEach fun twice(body: BodyRef) { body.setAtX(body.atX() * 2) } }
      @Processor class Drift : Doubling {
          @ForEach(parallel = true) fun drift(body: BodyRef) = body.setAtX(body.atX() + STEP)
          companion object { const val STEP = 1f }
      }
      class Arrow { var x = 0f; var isLit = false }
      interface Laden { fun loads(): List<Vec>; fun count() = loads().size }
      @Fragment(accessors = [Laden::class]) class Cart {
          @Inline val heading = Arrow()
          val loads = mutableListOf<Vec>()
          var prices = mapOf<Side, Int>()
      }
      @Processor(every = 2f) class Hauling {
          @ForEach fun haul(cart: CartRef, tick: Tick) = cart.setHeadingX(cart.headingX() + cart.count() * tick.delta())
      }
      @Schema interface Kinds

      fun main() {
          val wounds = Wounds()
          val saved = KindsSchema.builder().build().use { world ->
              val e = world.spawn(Body(Vec(1f, 2f), true, null, 7), Health::class.java, Link::class.java,
                  Plain::class.java, Breed::class.java, Herd(), Lod::class.java, Lit::class.java)
              world.add(e, Cart().apply { heading.isLit = true; loads += Vec(3f, 4f); prices = mapOf(Side.RIGHT to 5) })
              world.tick(1f)
              world.signals(Hit::class.java).send(e, Hit(30, Vec(5f, 6f)))
              world.signals(Bell::class.java).send(e, Bell)
              e to world.snapshot()
          }
          KindsSchema.builder().processor(wounds).build().use { world ->
              val e = saved.first
              world.restore(saved.second)
              world.tick(1f)
              listOf(Body::class, Health::class, Breed::class, Herd::class).forEach { println(world.get(e, it.java)) }
              println(world.get(e, Link::class.java) == Link(Entities.NONE, null))
              println(world.get(e, Plain::class.java).run { "$isUp $at" })
              println(world.subsystem(Score::class.java).run { "$total $last ${wounds.ticks}" })
              println(world.get(e, Cart::class.java).run { "${heading.x} ${heading.isLit} $loads $prices" })
              LivingQuery.of(world).forEach { println("${it.isHurt()} ${it.body?.n()}") }

              val reused = Health(1)
              world.commands().add(e, reused)
              reused.points = 2
              world.flush()
              println(world.get(e, Health::class.java))

              world.add(e, Aim(null, null))
              println(world.get(e, Aim::class.java))

              val deer = world.spawn()
              world.add(e, Hunt(deer))
              val hunters = HuntIndex.of(world).countWithPrey(deer)
              world.destroy(deer)
              println("$hunters ${world.has(e, Hunt::class.java)}")
          }
      }
      """;

  private Installation phalanx;
  private Project project;

  @BeforeEach
  void createProject(Installation installed, @TempDir Path folder) throws IOException {
    phalanx = installed;
    project = new Project(folder, phalanx);
    project.write(
        "pom.xml",
        "<project><modelVersion>4.0.0</modelVersion><groupId>example</groupId><artifactId>game</artifactId><version>1</version>%s</project>"
            .formatted(Manual.kotlin("xml", "<dependencies>")));
  }

  @Test
  void thePagesProgramAndEveryKindOfDeclarationRun() throws IOException {
    String program = Manual.kotlin("kotlin", "fun main");
    project.write("src/main/kotlin/demo/Main.kt", program);
    project.write("src/main/kotlin/kinds/Main.kt", HEADER + KINDS);

    compile()
        .with(
            "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy-dependencies",
            "-DoutputDirectory=lib")
        .run()
        .succeeded();

    assertThat(project.run(CLASSES, "demo.MainKt")).isEqualTo("Position(x=0.5, y=1.0)");
    assertThat(program).contains("// Position(x=0.5, y=1.0)");
    assertThat(project.run(CLASSES, "kinds.MainKt").lines().toList())
        .containsExactly(
            "Body(at=Vec(y=1.0, x=11.0), isOn=true, side=null, n=7)",
            "Health(points=70, most=120)",
            "Breed(speed=3)",
            "Herd(fed=24)",
            "true",
            "true Vec(y=1.0, x=2.0)",
            "9 Vec(y=5.0, x=6.0) 2",
            "2.0 true [Vec(y=3.0, x=4.0)] {RIGHT=5}",
            "true 7",
            "Health(points=1, most=120)",
            "Aim(at=null, range=null)",
            "1 false")
        .inOrder();
  }

  @Test
  void whatJavaCannotReachGetsOneErrorInKotlinsWords() throws IOException {
    project.write(
        "src/main/kotlin/kinds/Main.kt",
        HEADER
            + """
            @Fragment class A(val x: Float)
            @Fragment data class B(val id: Int, val scale: Float = 1f)
            @Fragment data class C(val x: Int) { val seen = mutableListOf<Int>() }
            @Fragment data class D(private val x: Int)
            @Fragment data class E(val x: UInt)
            @Fragment data class F(val default: Int)
            @Fragment class G { var x = 0; get() = field * 2 }
            @Signal data class H(var x: Int)
            @Processor object I { @Execute fun run() {} }
            """);

    String output = compile().run().failed();

    List<String> errors =
        Pattern.compile("(?<=: error: ).*")
            .matcher(output)
            .results()
            .map(MatchResult::group)
            .distinct()
            .toList();
    String unreadable =
        "[PX106] %s cannot be stored, because Java cannot read %s. Make it public, of a type that is no value class or unsigned, and give it a name that is no Java keyword.";
    assertThat(errors)
        .containsExactly(
            "[PX105] A needs a no-argument constructor for its default value. Give every parameter a default value, or make it a data class.",
            "[PX105] B has default values, but none for id, so zeros would stand in for them all. Give every property a default value, or none.",
            "[PX106] C cannot be stored, because seen is not in its primary constructor. Move it there, or make it a getter with no field.",
            unreadable.formatted("D", "x"),
            unreadable.formatted("E", "x"),
            unreadable.formatted("F", "default"),
            "[PX106] G.x cannot be stored, because generated code cannot assign it. Make it a public var with no custom accessor, or make G a data class.",
            "[PX101] @Signal cannot go on H as it is declared. Make it a data class with no var, or an object.",
            "[PX101] @Processor cannot go on I as it is declared. Make it a class: an object would be shared by all worlds, and left out of snapshots.");
  }

  /** Kotlin's daemon would outlive the test. */
  private Command compile() {
    return phalanx.maven(project.path("."), "-Dkotlin.compiler.daemon=false", "compile");
  }
}
