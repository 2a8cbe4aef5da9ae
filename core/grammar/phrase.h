#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/model/sentence.h"
#include "core/model/setup.h"

namespace lonestar {

inline constexpr std::size_t longestTypedLine = 4000;

/// A typed line, read word by word. Each take…() moves on only if it finds what it looks for.
class Phrase {
public:
    /// Throws an InputError if the line is too long.
    explicit Phrase(std::string_view line);

    bool done() const { return next_ == words_.size(); }
    std::string peek() const { return done() ? "" : words_[next_]; }
    std::string take() { return done() ? "" : words_[next_++]; }
    /// Throws an InputError if a word is left.
    void requireDone() const;

    bool takeWord(std::string_view word);
    /// The keyword that the most words spell, or `none`.
    int takeKeyword(std::span<const std::string> keywords);
    /// As takeKeyword, but throws an InputError with the nearest.
    int requireKeyword(std::string_view what, std::span<const std::string> keywords);
    /// As takeKeyword, or else the one name with a word that begins so. Throws an InputError if several have.
    int takeName(std::span<const std::string> names);
    /// By id or label; or by part of the name, among the `likely` ones if any of them fits. `@id` is never mistaken.
    FigureId takeFigure(const Setup& setup, const FigureList& likely = {});
    /// By name or by its number in the figure's list, from 1. Gives every slot that the words fit, the best first:
    /// "pistol" may be either of a pair.
    std::vector<int> takeWeapons(const Setup& setup, FigureId owner);

    /// `14`, `7.5`, `7,5`, `7 1/2`, `14"` or `35 cm`.
    std::optional<double> takeInches();
    /// `x2` or `2x`.
    std::optional<int> takeCount();
    int requireWholeNumber();
    /// `12 8.5` or `12,8.5`.
    Point requirePoint();

private:
    std::vector<std::string> words_;
    std::size_t next_ = 0;
};

/// The refusal of a word that names no figure. It offers only those who were there at the start, since any other may be
/// a secret.
Sentence unknownFigure(std::string_view word, const Setup& setup);

/// The shortest text that reads back as this number.
std::string typedNumber(double number);
/// Throws an InputError unless it is one.
int asWholeNumber(double number);

}  // namespace lonestar
