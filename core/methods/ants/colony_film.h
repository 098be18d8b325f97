#pragma once

#include "core/methods/ants/colony.h"
#include "core/methods/ants/film_view.h"

#include <deque>

namespace nervure {

/// Follows a colony and draws it. It only reads the colony, so watching cannot change a result.
class ColonyFilm {
public:
    /// The pheromone's colours run over this many powers of ten, up to the most on any pixel.
    static constexpr double decades = 2.5;

    /// How much the image is darkened, so that the pheromone glows.
    static constexpr float veil = 0.66F;

    /// The swarm must outlive the film, and take its steps through it.
    explicit ColonyFilm(Swarm& swarm);

    void step();
    /// Pheromone and ants over a dark veil, as premultiplied BGRA. It costs the view's size, not the image's.
    cv::Mat4b overlay(const FilmView& view) const;

private:
    void drawPheromone(cv::Mat4b& picture, const FilmView& view) const;
    void drawAnts(cv::Mat4b& picture, const FilmView& view) const;

    Swarm& m_swarm;
    std::vector<cv::Mat1f> m_coarseLevels;             ///< The highest level in each square of 2, 4, 8 and so on.
    std::deque<std::vector<cv::Point>> m_recentPlaces; ///< Newest first.
};

/// The whole run over the leaves, as RGB frames 720 pixels along their longer side.
std::vector<cv::Mat3b> filmOf(const Scan& scan, const LeafMap& leaves, Colony colony, const JobContext& job = {});

} // namespace nervure
