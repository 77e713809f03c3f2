<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.phalanx</groupId>
    <artifactId>phalanx-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>host-sim</artifactId>
  <name>Phalanx Host Layer</name>
  <description>The host layer, and the battle that is built on it.</description>

  <dependencies>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>ecs-runtime</artifactId>
    </dependency>
    <!-- Only the battle needs these five, so games that include the host layer do not get them. -->
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>ecs-gameplay</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>ecs-debugger</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>ecs-net</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <optional>true</optional>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
      <optional>true</optional>
    </dependency>
    <!-- Listed so that the reactor builds the processor first. -->
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>ecs-processor</artifactId>
      <scope>provided</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>dev.phalanx</groupId>
              <artifactId>ecs-processor</artifactId>
              <version>${project.version}</version>
            </path>
          </annotationProcessorPaths>
          <compilerArgs combine.children="append">
            <arg>-Aphalanx.claim=picocli.*</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-javadoc-plugin</artifactId>
        <configuration>
          <!-- The plugin lists generated sources whether or not their package is exported. -->
          <sourceFileExcludes>
            <exclude>dev/phalanx/battle/**</exclude>
            <exclude>dev/phalanx/host/internal/**</exclude>
          </sourceFileExcludes>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <id>command-line</id>
            <phase>package</phase>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/host-sim-cli.jar</outputFile>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <minimizeJar>true</minimizeJar>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/INDEX.LIST</exclude>
                    <exclude>META-INF/io.netty.versions.properties</exclude>
                  </excludes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.phalanx.battle.cli.Main</mainClass>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <configuration>
          <ignores combine.children="append">
            <!-- The battle's window. The plugin cannot leave out a package, so AndroidIT checks the
                 host layer for these. -->
            <ignore>java.awt.*</ignore>
            <ignore>javax.imageio.*</ignore>
            <ignore>javax.swing.*</ignore>
          </ignores>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
