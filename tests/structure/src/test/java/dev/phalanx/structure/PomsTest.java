package dev.phalanx.structure;

import static com.google.common.truth.Truth.assertThat;
import static com.google.common.truth.Truth.assertWithMessage;

import java.util.ArrayList;
import java.util.List;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.xpath.XPathFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.w3c.dom.Document;
import org.w3c.dom.NodeList;

class PomsTest {
  @ParameterizedTest
  @ValueSource(strings = {"name", "description"})
  void everyPomHasOneOfItsOwn(String element) throws Exception {
    List<String> texts = new ArrayList<>();
    for (String module : modules()) {
      String text =
          XPathFactory.newInstance().newXPath().evaluate("/project/" + element, pom(module));
      assertWithMessage("the %s in %s/pom.xml", element, module).that(text.strip()).isNotEmpty();
      texts.add(text);
    }
    assertThat(texts).containsNoDuplicates();
  }

  /** The root and its modules, also those in profiles. */
  private static List<String> modules() throws Exception {
    List<String> modules = new ArrayList<>(List.of("."));
    NodeList listed = pom(".").getElementsByTagName("module");
    for (int i = 0; i < listed.getLength(); i++) {
      modules.add(listed.item(i).getTextContent());
    }
    assertThat(modules).contains("ecs-runtime");
    return modules;
  }

  private static Document pom(String module) throws Exception {
    return DocumentBuilderFactory.newInstance()
        .newDocumentBuilder()
        .parse(Modules.ROOT.resolve(module).resolve("pom.xml").toFile());
  }
}
