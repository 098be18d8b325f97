#include "core/neural/optimisers.h"

#include <oneapi/dnnl/dnnl.hpp>

namespace nervure {
namespace {

cv::Mat1f product(const cv::Mat1f& a, const cv::Mat1f& b, bool secondTransposed)
{
    cv::Mat1f result(a.rows, secondTransposed ? b.rows : b.cols);
    dnnl::sgemm('N', secondTransposed ? 'T' : 'N', result.rows, result.cols, a.cols, 1, a[0], a.cols, b[0], b.cols, 0,
                result[0], result.cols);
    return result;
}

/// Newton-Schulz steps, which bring every singular value near 1.
cv::Mat1f orthogonalised(cv::Mat1f matrix)
{
    matrix /= cv::norm(matrix) + 1e-20;
    for (int step = 0; step < 5; ++step) {
        const cv::Mat1f square = product(matrix, matrix, true);
        matrix = 3.4445 * matrix + product(2.0315 * product(square, square, false) - 4.775 * square, matrix, false);
    }
    return matrix;
}

} // namespace

Parameters::Parameters(int rows, int columns)
    : values(rows, columns, 0.F), gradients(values.clone()), m_momentum(values.clone()), m_squares(values.clone())
{
}

void Parameters::stepByAdam(double rate)
{
    constexpr double kept = 0.9;
    constexpr double keptSquares = 0.99;
    ++m_steps;
    m_momentum = kept * m_momentum + (1 - kept) * gradients;
    m_squares = keptSquares * m_squares + (1 - keptSquares) * gradients.mul(gradients);
    cv::Mat1f spread;
    cv::sqrt(m_squares / (1 - std::pow(keptSquares, m_steps)), spread);
    values -= rate / (1 - std::pow(kept, m_steps)) * m_momentum / cv::Mat1f(spread + 1e-12);
}

void Parameters::stepByMuon(double rate)
{
    constexpr double kept = 0.92;
    constexpr double decay = 0.05;
    m_momentum = kept * m_momentum + gradients;
    values = (1 - rate * decay) * values - rate * orthogonalised(gradients + kept * m_momentum);
}

} // namespace nervure
