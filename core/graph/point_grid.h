#pragma once

#include <opencv2/core.hpp>

#include <algorithm>
#include <vector>

namespace nervure {

/// Items by the square that they lie in.
template <class Item>
class PointGrid {
public:
    /// `forEachItem` is given a function, which it calls with each item's place and the item.
    template <class ForEachItem>
    PointGrid(float side, const ForEachItem& forEachItem) : m_side(side)
    {
        forEachItem([&](cv::Point2f place, const Item&) { m_box |= cv::Rect(squareOf(place), cv::Size(1, 1)); });
        m_squares.resize(m_box.area());
        forEachItem([&](cv::Point2f place, const Item& item) { m_squares[indexOf(squareOf(place))].push_back(item); });
    }

    /// The items between two corners, and the others of their squares.
    template <class Visit>
    void forEachBetween(cv::Point2f least, cv::Point2f most, const Visit& visit) const
    {
        const cv::Rect near = cv::Rect(squareOf(least), squareOf(most) + cv::Point(1, 1)) & m_box;
        for (int y = near.y; y < near.br().y; ++y)
            for (int x = near.x; x < near.br().x; ++x)
                std::ranges::for_each(m_squares[indexOf({x, y})], visit);
    }

private:
    cv::Point squareOf(cv::Point2f place) const { return {cvFloor(place.x / m_side), cvFloor(place.y / m_side)}; }
    int indexOf(cv::Point square) const { return (square.y - m_box.y) * m_box.width + square.x - m_box.x; }

    float m_side;
    cv::Rect m_box;
    std::vector<std::vector<Item>> m_squares;
};

} // namespace nervure
