package dev.phalanx.internal.snapshot;

import dev.phalanx.internal.image.Image;
import dev.phalanx.internal.image.SavedArchetype;
import dev.phalanx.internal.image.SavedType;
import dev.phalanx.internal.method.Services;
import dev.phalanx.internal.signal.Inbox;
import dev.phalanx.internal.signal.PostOffice;
import dev.phalanx.internal.storage.Chunks;
import dev.phalanx.internal.storage.StoredType;
import dev.phalanx.internal.storage.Types;
import dev.phalanx.spi.Declaration;
import java.util.Collection;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * An image matched to a world's schema. Making it changes nothing in the world, and applying it
 * cannot be refused.
 */
final class Staging {
  final Image image;
  final Map<Inbox, List<Image.Signal>> inboxes = new HashMap<>();
  final Map<Declaration, byte[]> states = new HashMap<>();

  private final IdentityHashMap<SavedType, TypeLoader> loaders = new IdentityHashMap<>();

  Staging(
      Image image,
      Services services,
      Collection<Declaration> stateful,
      Codecs codecs,
      Losses losses) {
    this.image = image;
    if (image.archetypes.stream().mapToLong(SavedArchetype::chunks).sum() > Chunks.MAX_CHUNKS / 2) {
      throw new IllegalArgumentException(
          "The snapshot has more than "
              + Chunks.MAX_CHUNKS / 2
              + " chunks, which is the most that can be restored.");
    }
    matchTypes(services.storage().types, codecs, losses);
    image.inboxes.forEach(
        (receiver, signals) -> matchInbox(services.post(), receiver, signals, losses));
    Map<String, Declaration> owners =
        Names.match(image.states.keySet(), stateful, Declaration::name, Declaration::formerNames);
    image.states.forEach(
        (name, bytes) -> {
          Declaration owner = owners.get(name);
          if (owner == null) {
            losses.add(name, "it saved state, but this world has no Lifecycle of that name");
          } else {
            states.put(owner, bytes);
          }
        });
    losses.throwIfRefused(image.schema);
    loaders.values().forEach(TypeLoader::buildValues);
  }

  /** Returns null for a type that is dropped. */
  @Nullable TypeLoader loader(SavedType type) {
    return loaders.get(type);
  }

  Collection<TypeLoader> loaders() {
    return loaders.values();
  }

  private void matchTypes(Types types, Codecs codecs, Losses losses) {
    Map<String, StoredType> matches =
        Names.match(
            image.types.stream().map(type -> type.name).toList(),
            types.all(),
            type -> type.descriptor.name(),
            type -> type.descriptor.formerNames());
    for (SavedType saved : image.types) {
      StoredType type = matches.get(saved.name);
      if (type == null) {
        losses.add(saved.name, "the schema has no such type");
      } else if (!TypeLoader.fits(saved, type)) {
        losses.add(saved.name, "it was saved as " + saved.kind + ", and is now " + type.kind);
      } else {
        loaders.put(saved, new TypeLoader(saved, type, codecs, losses));
      }
    }
  }

  private void matchInbox(
      PostOffice post, Image.Method receiver, List<Image.Signal> signals, Losses losses) {
    TypeLoader loader = loader(signals.get(0).type());
    if (loader == null) {
      return;
    }
    List<Inbox> candidates =
        post.inboxes().stream()
            .filter(
                inbox ->
                    inbox.type == loader.type
                        && Names.isOrWas(inbox.processor, receiver.processor()))
            .toList();
    // A processor's only receiver of a signal is the same one under any name.
    Optional<Inbox> match =
        candidates.stream()
            .filter(inbox -> candidates.size() == 1 || inbox.method.equals(receiver.name()))
            .findFirst();
    if (match.isEmpty() || inboxes.putIfAbsent(match.get(), signals) != null) {
      losses.add(
          receiver.toString(),
          signals.size()
              + " "
              + loader.type
              + " signals were waiting for it, but this world has no such receiver");
    }
  }
}
