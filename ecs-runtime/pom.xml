<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.phalanx</groupId>
    <artifactId>phalanx-parent</artifactId>
    <version>0.2.0</version>
  </parent>

  <artifactId>ecs-runtime</artifactId>
  <name>Phalanx Runtime</name>
  <description>Entities, storage, commands, signals, the executor and snapshots.</description>

  <dependencies>
    <dependency>
      <groupId>dev.phalanx</groupId>
      <artifactId>ecs-annotations</artifactId>
    </dependency>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>animal-sniffer-maven-plugin</artifactId>
        <configuration>
          <ignores combine.children="append">
            <!-- Only FlightEvents names these, and Profiler calls it only where they exist. -->
            <ignore>jdk.jfr.*</ignore>
          </ignores>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
